/** Edits that the server has yet to confirm. They wait in this browser, under their person's id. */

import type { Me } from "../../api/generated/accounts";
import { RequestError, request } from "../../api/http";
import type { SaveAnswer } from "../../api/types";

const PREFIX = "rigroom.unsent/";
const LONGEST_WAIT_MS = 180 * 24 * 3600 * 1000;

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
  return request<SaveAnswer>("PUT", workspacePath(edit), edit, { keepalive });
}

function keyOf({ person, writer, sequence }: Edit): string {
  return `${PREFIX}${person}/${writer}/${sequence}`;
}

/** False if the browser's storage is full or blocked. */
export function remember(edit: Edit): boolean {
  try {
    localStorage.setItem(keyOf(edit), JSON.stringify(edit));
    return true;
  } catch {
    return false;
  }
}

export function forget(edit: Edit): void {
  try {
    localStorage.removeItem(keyOf(edit));
  } catch {
    // Storage that is blocked holds nothing.
  }
}

function readEdit(key: string): Edit[] {
  try {
    const edit = JSON.parse(localStorage.getItem(key) ?? "") as Edit;
    return keyOf(edit) === key ? [edit] : [];
  } catch {
    return [];
  }
}

/** Everybody's, oldest first. */
export function unsentEdits(): Edit[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap(readEdit)
      .sort((a, b) => (a.writer === b.writer ? a.sequence - b.sequence : a.madeAt - b.madeAt));
  } catch {
    return [];
  }
}

async function sendInTurn(edits: Edit[]): Promise<void> {
  const reached = new Map<string | undefined, number>();
  for (const edit of edits) {
    const baseRevision = reached.get(edit.follows) ?? edit.baseRevision;
    try {
      const answer = await sendEdit({ ...edit, baseRevision, isLate: true });
      if (answer.outcome !== "set-aside") reached.set(edit.writer, answer.revision);
      forget(edit);
    } catch (error) {
      if (!(error instanceof RequestError) || error.isWorthRetrying) return;
    }
  }
}

let sending = Promise.resolve();

/** Sends what this person's other pages left behind. What fails stays for the next time. */
export function sendLeftovers(person: string): Promise<void> {
  sending = sending.then(() => sendInTurn(unsentEdits().filter((edit) => edit.person === person)));
  return sending;
}

/** Run by every page, so that an edit does not wait for its challenge to be opened again. */
export async function sendWhatIsWaiting(): Promise<void> {
  for (const edit of unsentEdits()) {
    if (Date.now() - edit.madeAt > LONGEST_WAIT_MS) forget(edit);
  }
  if (unsentEdits().length === 0) return;
  const me = await request<Me>("GET", "me").catch(() => null);
  if (me?.user) await sendLeftovers(me.user.id);
}
