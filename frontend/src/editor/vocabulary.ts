import type { BlockKind, Field } from "./block-kind";
import { functionKinds } from "./kinds/functions";
import { listKinds } from "./kinds/lists";
import { logicKinds } from "./kinds/logic";
import { loopKinds, waitAndRepeat } from "./kinds/loops";
import { mathsKinds } from "./kinds/maths";
import { textKinds } from "./kinds/text";
import { variableKinds } from "./kinds/variables";

const GROUPS = [
  "variables",
  "maths",
  "if",
  "while",
  "for",
  "functions",
  "lists",
  "print",
  "sensors",
];
/** These can put a name such as "elbow" in a variable. */
const PASSING_NAMES = ["for", "functions", "lists"];

/** The blocks that one editor knows, and those among them that its challenge offers. */
export interface Vocabulary {
  /** Where two fit a node, the earlier shows it. */
  kinds: ReadonlyMap<string, BlockKind>;
  /** Commands and groups. */
  allowed: ReadonlySet<string>;
  /** Only commands and repeats are open: there is one shelf, and nothing to put in a slot. */
  isPlain: boolean;
}

export function createVocabulary(rigKinds: BlockKind[], opened: string[]): Vocabulary {
  const allowed = new Set(opened);
  const kinds = [
    ...rigKinds,
    ...waitAndRepeat(allowed),
    ...loopKinds(),
    ...logicKinds(allowed),
    ...mathsKinds(),
    ...variableKinds(),
    ...listKinds(),
    ...textKinds(),
    ...functionKinds(),
  ];
  return {
    kinds: new Map(kinds.map((kind) => [kind.type, kind])),
    allowed,
    isPlain: !opensLanguage([...allowed]),
  };
}

export function isOpen({ type, groups = [type] }: BlockKind, { allowed }: Vocabulary): boolean {
  return groups.length === 0 || groups.some((group) => allowed.has(group));
}

/** Whether more is open than commands and repeats. */
export function opensLanguage(allowed: readonly string[]): boolean {
  return GROUPS.some((group) => allowed.includes(group));
}

/** Whether a value block can be dropped on this field here. */
export function takesValues(field: Field, { allowed, isPlain }: Vocabulary): boolean {
  if (field.kind === "choice") return PASSING_NAMES.some((group) => allowed.has(group));
  if (field.kind === "number") return field.needs ? allowed.has(field.needs) : !isPlain;
  return ["any", "condition", "hole"].includes(field.kind);
}
