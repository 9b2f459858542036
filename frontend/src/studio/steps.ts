import type { Problem } from "../api/types";
import type { Draft } from "./draft";

export type StepName = "world" | "rules" | "reference" | "starter" | "words" | "play" | "publish";

export interface StepProps {
  draft: Draft;
  goTo(step: StepName): void;
}

/** Where a failed check is put right. A document that does not load names the place in `values`. */
export function stepToMend({ code, values }: Problem): StepName {
  const about = String(values?.place ?? code);
  if (/^(no-)?reference/.test(about)) return "reference";
  if (/^(no-)?starter/.test(about)) return "starter";
  if (/^(scoring|blocks|concepts|requires)/.test(about)) return "rules";
  if (/^(work|prediction|slips)/.test(about)) return "words";
  return /^(no-brief|no-hints|title|brief|hints|teacherNote)/.test(about) ? "words" : "world";
}
