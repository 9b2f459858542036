import type { Rig } from "./rig";

// Each rig is its own chunk, so a student downloads only the one in use.
const rigs = import.meta.glob<{ rig: Rig }>("./*/index.ts");

export async function loadRig(name: string): Promise<Rig> {
  const load = rigs[`./${name}/index.ts`];
  if (!load) throw new Error(`There is no rig called ${name}.`);
  return (await load()).rig;
}
