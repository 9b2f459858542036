/** How far one person has got with the tutorial, on this computer. */

/** The name of the step that they are on, `CLOSED`, or null if they have never opened it. */
export type Place = string | null;

export const CLOSED = "closed";

const keyOf = (personId: string) => `rigroom:tutorial:${personId}`;

export function recall(personId: string): Place {
  try {
    return localStorage.getItem(keyOf(personId));
  } catch {
    return null;
  }
}

export function remember(personId: string, place: string): void {
  try {
    localStorage.setItem(keyOf(personId), place);
  } catch {
    // With storage blocked, the tutorial is only offered again.
  }
}
