import { t } from "../i18n";
import { isBetween } from "../numbers/ranges";
import type { BlockKind } from "./block-kind";

const MAX_WAIT_MS = 5000;
const MAX_REPEATS = 20;

/** The blocks that one editor knows, and those among them that its challenge offers. */
export interface Vocabulary {
  kinds: ReadonlyMap<string, BlockKind>;
  allowed: ReadonlySet<string>;
}

function controlKinds(): BlockKind[] {
  return [
    {
      type: "wait",
      label: t("wait {durationMs} ms"),
      tooltip: t("Stay still for a while. 1000 ms is one second."),
      category: "control",
      fields: { durationMs: { kind: "number", initial: 500 } },
      check: ({ durationMs }) =>
        isBetween(durationMs, 0, MAX_WAIT_MS)
          ? null
          : t("A wait goes from 0 to {max} ms.", { max: MAX_WAIT_MS }),
    },
    {
      type: "repeat",
      label: t("repeat {count} times"),
      tooltip: t("Run the blocks inside again and again."),
      category: "control",
      fields: { count: { kind: "number", initial: 2 } },
      hasBody: true,
      check: ({ count }) =>
        Number.isInteger(count) && isBetween(count, 1, MAX_REPEATS)
          ? null
          : t("Use a whole number from 1 to {max}.", { max: MAX_REPEATS }),
    },
  ];
}

export function createVocabulary(rigKinds: BlockKind[], allowed: string[]): Vocabulary {
  const kinds = [...rigKinds, ...controlKinds()];
  return { kinds: new Map(kinds.map((kind) => [kind.type, kind])), allowed: new Set(allowed) };
}
