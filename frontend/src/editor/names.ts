/** The names of variables and functions: which a program makes, and which Python can take. */

import { formOf, type NameField } from "./block-kind";
import { type Draft, everyDraft } from "./draft";
import type { Vocabulary } from "./vocabulary";

const MAX_LENGTH = 60;
const KEYWORDS = `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while
  with yield print range`.split(/\s+/);

/** The nearest name that Python takes: "my step" becomes "my_step". Null if nothing is left. */
export function mendName(typed: string): string | null {
  const letters = typed
    .normalize("NFKC")
    .trim()
    .replace(/[\s-]+/g, "_")
    .replace(/\P{XID_Continue}|\p{Cf}/gu, "")
    .normalize("NFKC")
    .replace(/^_+/, "_")
    .replace(/^(?=[^_\p{XID_Start}])/u, "_");
  const name = [...letters].slice(0, MAX_LENGTH).join("");
  return KEYWORDS.includes(name) ? `${name}_` : name || null;
}

/** The names in one block's fields of this kind. */
export function namesOn(draft: Draft, role: NameField["kind"], { kinds }: Vocabulary): string[] {
  const kind = kinds.get(draft.type);
  if (kind?.type === "set-all" && role === "new-variable") {
    return Object.entries(draft.inputs ?? {})
      .filter(([key, target]) => key.startsWith("targets") && target.type === "variable")
      .map(([, target]) => String(target.fields.name));
  }
  return Object.entries(kind ? formOf(kind, draft.size).fields : {})
    .filter(([, field]) => field.kind === role)
    .map(([key]) => String(draft.fields[key]));
}

/** Each once, in reading order. */
export function namesIn(stack: Draft[], role: NameField["kind"], vocabulary: Vocabulary): string[] {
  return [...new Set(everyDraft(stack).flatMap((draft) => namesOn(draft, role, vocabulary)))];
}

/** The first of `wanted` that is free, else the first with a number. */
export function unusedName(wanted: [string, ...string[]], taken: string[]): string {
  let name = wanted.find((one) => !taken.includes(one)) ?? wanted[0];
  for (let count = 2; taken.includes(name); count++) name = `${wanted[0]}${count}`;
  return name;
}
