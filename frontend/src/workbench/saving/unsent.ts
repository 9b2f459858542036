/** Edits that the server has yet to confirm. They wait in this browser, under their person's id. */

import { RequestError, request } from "../../api/http";
import type { SaveAnswer } from "../../api/types";
import { Pending } from "./pending";

export interface Address {
  person: string;
  slug: string;
  version: number;
  context: string;
}

export interface Edit extends Address {
  blocks: object;
  program: object;
  baseRevision: number;
  writer: string;
  sequence: number;
  isFreshStart: boolean;
  madeAt: number;
  /** An earlier page whose own unsent edit this one builds on. */
  follows?: string;
}

export function workspacePath({ slug }: Address): string {
  return `challenges/${encodeURIComponent(slug)}/workspace`;
}

export function sendEdit(
  edit: Edit & { isLate?: boolean },
  keepalive = false,
): Promise<SaveAnswer> {
  const age = Date.now() - edit.madeAt;
  // A clock that was set back meanwhile cannot tell the age.
  const body = { ...edit, ageMs: age < 0 ? undefined : age };
  return request<SaveAnswer>("PUT", workspacePath(edit), body, { keepalive });
}

export const unsentEdits = new Pending<Edit>(
  "rigroom.unsent/",
  ({ writer, sequence }) => `${writer}/${sequence}`,
  (a, b) => (a.writer === b.writer ? a.sequence - b.sequence : a.madeAt - b.madeAt),
);

async function sendInTurn(edits: Edit[]): Promise<void> {
  const reached = new Map<string | undefined, number>();
  for (const edit of edits) {
    const baseRevision = reached.get(edit.follows) ?? edit.baseRevision;
    try {
      const answer = await sendEdit({ ...edit, baseRevision, isLate: true });
      if (answer.outcome !== "set-aside") reached.set(edit.writer, answer.revision);
      unsentEdits.forget(edit);
    } catch (error) {
      if (!(error instanceof RequestError) || error.isWorthRetrying) return;
    }
  }
}

let sending = Promise.resolve();

/** Sends what this person's other pages left behind. What fails stays for the next time. */
export function sendLeftovers(person: string): Promise<void> {
  sending = sending.then(() => sendInTurn(unsentEdits.of(person)));
  return sending;
}
