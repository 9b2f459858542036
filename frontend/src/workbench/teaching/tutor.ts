import { request } from "../../api/http";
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
}

export function serverTutor({ challenge: { slug, version }, context }: WorkbenchSetup): Tutor {
  const query = new URLSearchParams({ version: String(version), context });
  return {
    async diagnose(program, failedHidden) {
      const asked = { program, failedHidden, version, context };
      return (await request<Diagnosis>("POST", `challenges/${slug}/hint`, asked)).hint;
    },
    answer: () => request("GET", `challenges/${slug}/prediction?${query}`),
  };
}
