import { RequestError, request } from "../../api/http";
import type {
  AnyProgram,
  Diagnosis,
  PredictionAnswer,
  Problem,
  WorkbenchSetup,
} from "../../api/types";

/** What a page is not given at the start, since it would give answers away. */
export interface Tutor {
  /** Why the program falls short. `failedHidden`: its submission failed a hidden world. */
  diagnose(program: AnyProgram, failedHidden: boolean): Promise<Problem | null>;
  answer(): Promise<PredictionAnswer>;
  /** Hears how many of the challenge's hints are open. */
  noteOpened?(count: number): void;
}

const RETRY_MS = 10_000;

export function serverTutor({ challenge: { slug, version }, context }: WorkbenchSetup): Tutor {
  const query = new URLSearchParams({ version: String(version), context });
  let opened = 0;
  async function tellOpened(count: number): Promise<void> {
    // A higher count says all that this one would.
    if (count < opened) return;
    opened = count;
    const body = { count, version, context };
    try {
      await request("POST", `challenges/${slug}/opened-hints`, body, { keepalive: true });
    } catch (error) {
      const mayPass = error instanceof RequestError && error.isWorthRetrying;
      if (mayPass) setTimeout(() => tellOpened(count), RETRY_MS);
    }
  }
  return {
    noteOpened: tellOpened,
    async diagnose(program, failedHidden) {
      const asked = { program, failedHidden, version, context };
      return (await request<Diagnosis>("POST", `challenges/${slug}/hint`, asked)).hint;
    },
    answer: () => request("GET", `challenges/${slug}/prediction?${query}`),
  };
}
