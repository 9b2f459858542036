import type { AnyProgram } from "../api/types";
import type { Draft, DraftDocument } from "./draft";

/** Makes a program the reference, and what it does in each world that world's target. */
export async function setTargets(draft: Draft, program: AnyProgram): Promise<void> {
  const asked = draft.document.peek();
  const made = await draft.ask<DraftDocument>("POST", "target", { program });
  const now = draft.document.peek();
  // The answer holds whole worlds, which would undo an edit made while it was on its way.
  if (now.world !== asked.world || now.moreWorlds !== asked.moreWorlds) {
    return setTargets(draft, program);
  }
  const { world, moreWorlds, scoring, reference } = made;
  draft.change({ world, moreWorlds, scoring, reference });
}
