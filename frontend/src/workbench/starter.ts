import type { Workbench } from "./workbench";

/** The same for two programs that differ only in their blocks' ids and the order of their keys. */
function outline(program: unknown): string {
  return JSON.stringify(program, (key, value: unknown) => {
    if (key === "sourceBlockId") return undefined;
    const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort()) : value;
  });
}

export function showsStarter({ setup, workspace }: Workbench): boolean {
  return outline(workspace.program.value) === outline(setup.challenge.starter);
}
