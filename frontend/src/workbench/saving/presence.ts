/** Whether the person whose work a page holds is still the one signed in. */

import { RequestError } from "../../api/http";

export type Absence = "signed-out" | "someone-else" | "deleted";
export type Presence = "here" | Absence;

/** Null unless a request failed because of who is signed in. */
export function absenceIn(error: unknown): Absence | null {
  if (!(error instanceof RequestError)) return null;
  if ((error.body as { isDeleted?: boolean } | null)?.isDeleted) return "deleted";
  if (error.code === "not-signed-in") return "signed-out";
  return error.code === "person-changed" ? "someone-else" : null;
}

/** Whether the same write could work once the network, or its person, is back. */
export function mayYetBeTaken(error: RequestError): boolean {
  const absence = absenceIn(error);
  if (absence) return absence !== "deleted";
  return error.isWorthRetrying || error.code === "csrf" || error.code === "in-test";
}

export function canSignInAgain({ role }: { role: string }): boolean {
  return role !== "visitor" && role !== "guest";
}
