import type { AnyProgram } from "../api/types";

/** Equal for two programs that do the same, whatever their blocks' ids. */
export function programKey(program: AnyProgram): string {
  return JSON.stringify(program, (key, value) => (key === "sourceBlockId" ? undefined : value));
}

export function isEmptyProgram(program: AnyProgram): boolean {
  return "python" in program ? program.python.trim() === "" : program.nodes.length === 0;
}
