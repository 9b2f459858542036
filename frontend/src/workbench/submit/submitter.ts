import { request } from "../../api/http";
import type { AnyProgram, AttemptList, AttemptView, WorkbenchSetup } from "../../api/types";

/** Where submissions go. Every call throws a RequestError; one worth retrying is retried. */
export interface Submitter {
  /** Stores the program. Repeating an `id` must be harmless. */
  send(id: string, program: AnyProgram, ageMs?: number): Promise<AttemptView>;
  /** Asked while no `attempt` message has brought the score. */
  read(id: string): Promise<AttemptView>;
  /** Asked after a score that came by `read`. */
  best?(): Promise<AttemptView | null>;
}

export function attemptSubmitter({ challenge, context, person }: WorkbenchSetup): Submitter {
  const { slug, version } = challenge;
  return {
    send: (id, program, ageMs) =>
      request("POST", `challenges/${slug}/attempts`, {
        id,
        program,
        ageMs,
        version,
        context,
        person: person?.id,
      }),
    read: (id) => request("GET", `attempts/${id}`),
    best: async () => {
      const query = new URLSearchParams({ version: String(version), context });
      return (await request<AttemptList>("GET", `challenges/${slug}/attempts?${query}`)).best;
    },
  };
}
