/** Early warnings while editing. The engine still checks every program for itself. */

import type { Problem } from "../api/types";
import { t } from "../i18n";
import { questionAbout } from "../numbers/reading";
import { type BlockKind, type Field, formOf, isHole } from "./block-kind";
import { type Draft, inReadingOrder, readValues, withValues } from "./draft";
import { namesIn } from "./names";
import { branchOwners } from "./to-nodes";
import { isOpen, type Vocabulary } from "./vocabulary";

/** `sourceBlockId` is the statement. `blockId` is it or a value block in it, and has `field`. */
export interface Finding extends Problem {
  blockId?: string;
  field?: string;
}

interface Scene {
  vocabulary: Vocabulary;
  variables: string[];
}

function fieldProblem(field: Field, typed: string, value: unknown, scene: Scene): Problem | null {
  const gap = { code: "empty-slot", message: t("Fill the gap.") };
  if (isHole(field)) return gap;
  if (field.kind === "choice" && !field.options.some((option) => option.value === value)) {
    return { code: "unknown-choice", message: t("That is not in the menu. Pick another.") };
  }
  if (field.kind === "number" && !Number.isFinite(value)) {
    return { code: "not-a-number", message: questionAbout(typed) ?? t("Type a number.") };
  }
  if (field.kind === "any") {
    const question = questionAbout(typed);
    return question ? { code: "not-a-number", message: question } : typed === "" ? gap : null;
  }
  if (field.kind === "variable" && !scene.variables.includes(typed)) {
    return {
      code: "unknown-name",
      message: t("Nothing gives {name} a value yet.", { name: typed }),
    };
  }
  return null;
}

function valueProblem(draft: Draft, kind: BlockKind, scene: Scene): Finding | null {
  const values = readValues(draft, kind);
  // What a value block will give is known only once the program runs.
  const advice = (!draft.inputs && kind.check?.(values)) || null;
  for (const [name, field] of Object.entries(formOf(kind, draft.size).fields)) {
    if (draft.inputs?.[name]) continue;
    const problem = fieldProblem(field, String(draft.fields[name] ?? ""), values[name], scene);
    if (advice && problem?.code === "not-a-number") problem.message += ` ${advice}`;
    if (problem) return { ...problem, field: name };
  }
  return advice ? { code: "out-of-range", message: advice } : null;
}

function problemWith(draft: Draft, scene: Scene): Finding | null {
  const kind = scene.vocabulary.kinds.get(draft.type);
  if (!kind || !isOpen(kind, scene.vocabulary) || (draft.body && !kind.hasBody)) {
    return { code: "block-not-allowed", message: t("This challenge cannot use this block.") };
  }
  return valueProblem(draft, kind, scene);
}

function statementProblem(statement: Draft, isStray: boolean, scene: Scene): Finding | null {
  if (isStray) return { code: "misplaced", message: t("Put this straight under an “if” block.") };
  for (const draft of withValues(statement)) {
    const problem = problemWith(draft, scene);
    if (problem) return { ...problem, blockId: draft.id };
  }
  if (!statement.body?.every(({ type }) => type === "comment")) return null;
  const code = statement.type === "repeat" ? "empty-repeat" : "empty-body";
  return { code, message: t("Put a block inside.") };
}

/** At most one for each statement, in reading order. */
export function findProblems(stacks: Draft[][], vocabulary: Vocabulary): Finding[] {
  const scene = { vocabulary, variables: namesIn(stacks.flat(), "new-variable", vocabulary) };
  const statements = inReadingOrder(stacks.flat());
  const everyStack = [...stacks, ...statements.map(({ body }) => body ?? [])];
  const joined = new Set(everyStack.flatMap((stack) => [...branchOwners(stack).keys()]));
  return statements.flatMap((draft) => {
    const isStray = ["elif", "else"].includes(draft.type) && !joined.has(draft);
    const problem = statementProblem(draft, isStray, scene);
    return problem ? [{ ...problem, sourceBlockId: draft.id }] : [];
  });
}
