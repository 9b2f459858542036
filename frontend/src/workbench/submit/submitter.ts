import { request } from "../../api/http";
import type { AttemptView, Program, WorkbenchSetup } from "../../api/types";

/** Where submissions go. Both calls throw a RequestError; one worth retrying is retried. */
export interface Submitter {
  /** Stores the program. Repeating an `id` must be harmless. */
  send(id: string, program: Program): Promise<AttemptView>;
  /** Asked while no `attempt` message has brought the score. */
  read(id: string): Promise<AttemptView>;
}

export function attemptSubmitter({ challenge, context }: WorkbenchSetup): Submitter {
  const { slug, version } = challenge;
  return {
    send: (id, program) =>
      request("POST", `challenges/${slug}/attempts`, { id, program, version, context }),
    read: (id) => request("GET", `attempts/${id}`),
  };
}
