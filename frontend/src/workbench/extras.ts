import type { PublicChallenge } from "../api/types";
import { opensLanguage } from "../editor/vocabulary";
import type { WorkbenchPlugin } from "./mount";

/** The parts of the workbench that a three-block challenge does without, and so never fetches. */
export async function loadExtras(challenge: PublicChallenge): Promise<WorkbenchPlugin[]> {
  const { moreWorlds, order, requires } = challenge;
  const modules = await Promise.all([
    (moreWorlds || order || requires) && import("../worlds/plugin"),
    opensLanguage(challenge.blocks) && import("../debugger/plugin"),
    challenge.predict && import("./teaching/prediction"),
  ]);
  return modules.flatMap((module) => (module ? [module.default] : []));
}
