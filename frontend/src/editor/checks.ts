/** Early warnings while editing. The engine still checks every program for itself. */

import type { Problem } from "../api/types";
import { t } from "../i18n";
import { questionAbout } from "../numbers/reading";
import type { BlockKind } from "./block-kind";
import { type Draft, inReadingOrder, readValues } from "./draft";
import type { Vocabulary } from "./vocabulary";

function valueProblem(draft: Draft, kind: BlockKind): Problem | null {
  const values = readValues(draft, kind);
  const advice = kind.check?.(values) ?? null;
  for (const [name, field] of Object.entries(kind.fields)) {
    const value = values[name];
    if (field.kind === "choice" && !field.options.some((option) => option.value === value)) {
      return { code: "unknown-choice", message: t("That is not in the menu. Pick another.") };
    }
    if (field.kind === "number" && !Number.isFinite(value)) {
      const cause = questionAbout(String(draft.fields[name])) ?? t("Type a number.");
      return { code: "not-a-number", message: advice ? `${cause} ${advice}` : cause };
    }
  }
  return advice ? { code: "out-of-range", message: advice } : null;
}

function problemWith(draft: Draft, { kinds, allowed }: Vocabulary): Problem | null {
  const kind = kinds.get(draft.type);
  if (!kind || !allowed.has(draft.type) || (draft.body && !kind.hasBody)) {
    return { code: "block-not-allowed", message: t("This challenge cannot use this block.") };
  }
  const problem = valueProblem(draft, kind);
  if (problem || !kind.hasBody || draft.body?.length) return problem;
  return { code: "empty-repeat", message: t("Put a block inside.") };
}

/** At most one for each block, in reading order. */
export function findProblems(drafts: Draft[], vocabulary: Vocabulary): Problem[] {
  return inReadingOrder(drafts).flatMap((draft) => {
    const problem = problemWith(draft, vocabulary);
    return problem ? [{ ...problem, sourceBlockId: draft.id }] : [];
  });
}
