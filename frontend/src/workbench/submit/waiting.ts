/** Submissions that the server has yet to store. They wait in this browser for their person. */

import { RequestError, request } from "../../api/http";
import type { AnyProgram, WorkbenchSetup } from "../../api/types";
import { Pending } from "../saving/pending";
import { mayYetBeTaken } from "../saving/presence";
import type { Address } from "../saving/unsent";

export interface Destination extends Address {
  title: string;
}

export interface WaitingSubmission extends Destination {
  id: string;
  program: AnyProgram;
  madeAt: number;
}

export type Fate = { kind: "sent" } | { kind: "waiting" | "refused"; reason: string };

export const waitingSubmissions = new Pending<WaitingSubmission>(
  "rigroom.unsent-submission/",
  ({ id }) => id,
);

export function destinationOf({ person, challenge, context }: WorkbenchSetup): Destination | null {
  const { slug, version, title } = challenge;
  return person && { person: person.id, slug, version, title, context };
}

/** It decides which pair a submission belongs to. The clock may have been put back since. */
export const ageOf = (madeAt: number) => Math.max(0, Date.now() - madeAt);

/** One try. The context decides whether it counts, so this route serves a round as well. */
export async function sendWaiting(submission: WaitingSubmission): Promise<Fate> {
  let fate: Fate = { kind: "sent" };
  try {
    await request("POST", `challenges/${encodeURIComponent(submission.slug)}/attempts`, {
      ...submission,
      ageMs: ageOf(submission.madeAt),
    });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    fate = { kind: mayYetBeTaken(error) ? "waiting" : "refused", reason: error.message };
  }
  if (fate.kind !== "waiting") waitingSubmissions.forget(submission);
  return fate;
}
