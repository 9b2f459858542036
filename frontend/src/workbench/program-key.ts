import type { Program } from "../api/types";

/** Equal for two programs that do the same, whatever their blocks' ids. */
export function programKey(program: Program): string {
  return JSON.stringify(program, (key, value) => (key === "sourceBlockId" ? undefined : value));
}
