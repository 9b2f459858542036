/** The Program IR as blocks. */

import type { ProgramNode } from "../api/types";
import { parseNumber, questionAbout } from "../numbers/reading";
import { type BlockKind, type Field, formOf, isHole, isSlot } from "./block-kind";
import { type Draft, isFieldValue } from "./draft";
import { buildNode, isRecord, valueAt } from "./node-paths";
import { LITERALS } from "./to-nodes";
import type { Vocabulary } from "./vocabulary";

type Json = Record<string, unknown>;

function sizeIn(node: Json, { growth }: BlockKind): number | undefined {
  if (!growth) return undefined;
  const list = valueAt(node, growth.list);
  const size = Array.isArray(list) ? list.length : growth.initial;
  return Math.min(Math.max(size, growth.min), growth.max ?? size + growth.min);
}

function fits(pattern: unknown, value: unknown): boolean {
  if (typeof pattern === "function") return pattern(value);
  if (Array.isArray(pattern)) {
    const isAsLong = Array.isArray(value) && value.length === pattern.length;
    return isAsLong && pattern.every((part, index) => fits(part, value[index]));
  }
  if (!isRecord(pattern)) return pattern === value;
  return isRecord(value) && Object.keys(pattern).every((key) => fits(pattern[key], value[key]));
}

/** The first kind that shows all of the node; else the one of its type, to show what it can. */
function kindFor(node: Json, isValue: boolean, vocabulary: Vocabulary): BlockKind | undefined {
  const test = (_: string, field: Field) => (value: unknown) =>
    field.kind === "sign"
      ? field.options.some((option) => option.value === value)
      : value !== undefined;
  for (const kind of vocabulary.kinds.values()) {
    const { type } = (kind.node ?? kind) as Json;
    if (type !== node.type || Boolean(kind.gives) !== isValue) continue;
    // A sensor or a builtin on a line of its own is not a function of the student's.
    if (kind.type === "run" && isRecord(node.value)) {
      if (kindFor(node.value, true, vocabulary)?.type !== "call") continue;
    }
    if (fits(buildNode(kind, sizeIn(node, kind), test), node)) return kind;
  }
  return vocabulary.kinds.get(String(node.type));
}

function numberText(value: unknown): string | null {
  if (typeof value === "number") return String(value);
  if (!isRecord(value) || value.type !== "decimal") return null;
  const text = String(value.value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** What to type in the field so that it reads back as `value`; null if that takes a block. */
function typedAs(value: unknown, field: Field, kind: BlockKind): Draft["fields"][string] | null {
  if (!isSlot(field)) return isFieldValue(value) ? value : "";
  if (isHole(field)) return null;
  if (value === null || value === undefined) return "";
  if (field.kind === "choice") return isFieldValue(value) ? value : null;
  if (typeof value !== "string") return numberText(value);
  const staysText = value !== "" && Number.isNaN(parseNumber(value)) && !questionAbout(value);
  return staysText && (field.kind === "any" || !kind.node) ? value : null;
}

function valueDraft(value: unknown, vocabulary: Vocabulary): Draft {
  const digits = numberText(value);
  if (digits !== null) return { type: "number", fields: { value: digits } };
  if (typeof value === "boolean") return { type: "truth", fields: { value } };
  if (isRecord(value) && !LITERALS.includes(String(value.type)))
    return ownDraft(value, true, vocabulary);
  return {
    type: "text",
    fields: { value: typeof value === "string" ? value : JSON.stringify(value) },
  };
}

/** What no field shows is carried along as it is. */
function carried(node: Json): Draft["fields"] {
  const entries = Object.entries(node)
    .filter(([key]) => !["type", "sourceBlockId", "line", "comment", "body"].includes(key))
    .map(([key, value]) => [key, isFieldValue(value) ? value : JSON.stringify(value ?? null)]);
  return Object.fromEntries(entries);
}

function ownDraft(node: Json, isValue: boolean, vocabulary: Vocabulary): Draft {
  const kind = kindFor(node, isValue, vocabulary);
  if (!kind) return { type: String(node.type), fields: carried(node) };
  const size = sizeIn(node, kind);
  const draft: Draft = { type: kind.type, fields: kind.node ? {} : carried(node) };
  if (size !== undefined) draft.size = size;
  for (const [name, field] of Object.entries(formOf(kind, size).fields)) {
    const value = valueAt(node, field.at ?? name);
    const typed = typedAs(value, field, kind);
    delete draft.fields[name];
    if (typed !== null) draft.fields[name] = typed;
    else if (value !== null && value !== undefined) {
      draft.inputs = { ...draft.inputs, [name]: valueDraft(value, vocabulary) };
    }
  }
  return draft;
}

/** A node without an id gets the one that the engine would give it: b1, b2, ... */
export function fromNodes(nodes: ProgramNode[], vocabulary: Vocabulary): Draft[] {
  let place = 0;
  const stack = (list: unknown): Draft[] =>
    Array.isArray(list) ? list.filter(isRecord).flatMap(statement) : [];
  const statement = (node: Json): Draft[] => {
    const standIn = node.type === "comment" ? undefined : `b${++place}`;
    const id = typeof node.sourceBlockId === "string" ? node.sourceBlockId : standIn;
    const draft: Draft = { id, ...ownDraft(node, false, vocabulary) };
    if (typeof node.comment === "string") draft.comment = node.comment;
    if (Array.isArray(node.body)) draft.body = stack(node.body);
    if (node.type !== "if") return [draft];
    const elifs = Array.isArray(node.elifs) ? node.elifs : [];
    const drafts = [draft, ...stack(elifs.map((branch) => ({ ...branch, type: "elif" })))];
    if (node.else)
      drafts.push({ id: `${id}-else`, type: "else", fields: {}, body: stack(node.else) });
    return drafts;
  };
  return stack(nodes);
}
