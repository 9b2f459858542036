/** Blocks as the student left them, right or wrong, and their way to and from the Program IR. */

import type { ProgramNode } from "../api/types";
import { parseNumber } from "../numbers/reading";
import type { BlockKind, FieldValues } from "./block-kind";
import type { Vocabulary } from "./vocabulary";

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

/** A block before its body: the order in which the log counts. */
export function inReadingOrder(drafts: Draft[]): Draft[] {
  return drafts.flatMap((draft) => [draft, ...inReadingOrder(draft.body ?? [])]);
}

export function isFieldValue(value: unknown): value is FieldValues[string] {
  return ["string", "number", "boolean"].includes(typeof value);
}

export function freshDraft(kind: BlockKind): Draft {
  const fields = Object.entries(kind.fields).map(([name, field]) => [
    name,
    field.kind === "number" ? String(field.initial) : (field.options[0]?.value ?? ""),
  ]);
  return { type: kind.type, fields: Object.fromEntries(fields) };
}

/** The draft's fields with their numbers read. Text that is no number becomes NaN. */
export function readValues(draft: Draft, kind: BlockKind | undefined): FieldValues {
  const values = Object.entries(draft.fields).map(([name, value]) => [
    name,
    kind?.fields[name]?.kind === "number" ? parseNumber(String(value)) : value,
  ]);
  return Object.fromEntries(values);
}

/** Text that is no number stays text, which the engine refuses by name. */
export function toNodes(drafts: Draft[], vocabulary: Vocabulary): ProgramNode[] {
  return drafts.map((draft) => {
    const values = Object.entries(readValues(draft, vocabulary.kinds.get(draft.type))).map(
      ([name, value]) => [name, Number.isNaN(value) ? draft.fields[name] : value],
    );
    return {
      ...Object.fromEntries(values),
      type: draft.type,
      sourceBlockId: draft.id,
      ...(draft.body && { body: toNodes(draft.body, vocabulary) }),
    };
  });
}

/** A node without an id gets the one that the engine would give it: b1, b2, ... */
export function fromNodes(nodes: ProgramNode[]): Draft[] {
  let place = 0;
  const convert = ({ type, sourceBlockId, body, ...rest }: ProgramNode): Draft => {
    place += 1;
    const fields = Object.entries(rest).map(([name, value]) => [
      name,
      isFieldValue(value) ? value : JSON.stringify(value ?? null),
    ]);
    return {
      id: typeof sourceBlockId === "string" ? sourceBlockId : `b${place}`,
      type: String(type),
      fields: Object.fromEntries(fields),
      ...(Array.isArray(body) && { body: body.map(convert) }),
    };
  };
  return nodes.map(convert);
}
