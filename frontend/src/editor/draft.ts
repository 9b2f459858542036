/** Blocks as the student left them, right or wrong. */

import { parseNumber } from "../numbers/reading";
import { type BlockKind, type Field, type FieldValues, formOf, isHole, isMenu } from "./block-kind";

export interface Draft {
  id?: string;
  type: string;
  /** A number field holds the text that was typed. */
  fields: FieldValues;
  /** The value blocks in its slots, by field. One hides what was typed there. */
  inputs?: Record<string, Draft>;
  /** How many slots it has, if it is a block that grows. */
  size?: number;
  /** For the end of its line. */
  comment?: string;
  body?: Draft[];
}

export const MAX_SLOTS = 1000;

/** The statements, each before its body. */
export function inReadingOrder(drafts: Draft[]): Draft[] {
  return drafts.flatMap((draft) => [draft, ...inReadingOrder(draft.body ?? [])]);
}

/** A block, and the value blocks in its slots and in theirs. */
export function withValues(draft: Draft): Draft[] {
  return [draft, ...Object.values(draft.inputs ?? {}).flatMap(withValues)];
}

export function everyDraft(drafts: Draft[]): Draft[] {
  return inReadingOrder(drafts).flatMap(withValues);
}

export function isFieldValue(value: unknown): value is FieldValues[string] {
  return ["string", "number", "boolean"].includes(typeof value);
}

export function initialValue(field: Field): FieldValues[string] {
  if (isHole(field)) return "";
  return isMenu(field) ? (field.options[0]?.value ?? "") : String(field.initial);
}

export function freshDraft(kind: BlockKind, size = kind.growth?.initial): Draft {
  const fields = Object.entries(formOf(kind, size).fields)
    .filter(([, field]) => !isHole(field))
    .map(([name, field]) => [name, initialValue(field)]);
  return {
    type: kind.type,
    fields: Object.fromEntries(fields),
    ...(size !== undefined && { size }),
  };
}

/** The draft's fields with their numbers read. Text that is no number becomes NaN. */
export function readValues(draft: Draft, kind: BlockKind): FieldValues {
  const { fields } = formOf(kind, draft.size);
  const values = Object.entries(draft.fields).map(([name, value]) => [
    name,
    fields[name]?.kind === "number" ? parseNumber(String(value)) : value,
  ]);
  return Object.fromEntries(values);
}
