/** Blocks as the Program IR. */

import type { ProgramNode } from "../api/types";
import { parseNumber, questionAbout } from "../numbers/reading";
import { type BlockKind, type Field, isHole } from "./block-kind";
import type { Draft } from "./draft";
import { buildNode } from "./node-paths";
import type { Vocabulary } from "./vocabulary";

export const LITERALS = ["number", "text", "truth"];

/** "2.0" and "1e3" are decimals in Python, and JSON cannot say so. */
function numberNode(text: string, value: number): unknown {
  const isDecimal = /e/i.test(text) || text.match(/[.,。．，]/g)?.length === 1;
  return isDecimal && Number.isInteger(value) ? { type: "decimal", value } : value;
}

/** Null is an empty slot. */
function fieldNode(
  draft: Draft,
  kind: BlockKind,
  name: string,
  field: Field,
  vocabulary: Vocabulary,
): unknown {
  const input = draft.inputs?.[name];
  if (input) return valueNode(input, vocabulary);
  if (isHole(field)) return null;
  const typed = draft.fields[name] ?? "";
  if (field.kind !== "number" && field.kind !== "any") return typed;
  const text = String(typed);
  const value = parseNumber(text);
  const isCommand = !kind.node;
  if (!Number.isNaN(value)) return kind.type === "repeat" ? value : numberNode(text, value);
  if (text === "") return null;
  // The engine refuses a command's text by name. Elsewhere it would run, as a text.
  return isCommand || (field.kind === "any" && !questionAbout(text)) ? text : null;
}

function ownNode(draft: Draft, vocabulary: Vocabulary): ProgramNode {
  const kind = vocabulary.kinds.get(draft.type);
  if (!kind) return { ...draft.fields, type: draft.type };
  const node = buildNode(kind, draft.size, (name, field) =>
    fieldNode(draft, kind, name, field, vocabulary),
  );
  return { ...(!kind.node && draft.fields), ...node } as ProgramNode;
}

function valueNode(draft: Draft, vocabulary: Vocabulary): unknown {
  const node = ownNode(draft, vocabulary);
  return LITERALS.includes(draft.type) ? node.value : node;
}

/** By each `elif` and `else` of a stack that has one, the `if` that it belongs to. */
export function branchOwners(stack: Draft[]): Map<Draft, Draft> {
  const owners = new Map<Draft, Draft>();
  let open: Draft | undefined;
  for (const draft of stack) {
    if (open && (draft.type === "elif" || draft.type === "else")) owners.set(draft, open);
    if (draft.type === "if") open = draft;
    else if (draft.type !== "elif" && draft.type !== "comment") open = undefined;
  }
  return owners;
}

/** An `elif` or `else` with no `if` stays a node of that type, which the engine refuses. */
export function toNodes(stack: Draft[], vocabulary: Vocabulary): ProgramNode[] {
  const owners = branchOwners(stack);
  const nodes: ProgramNode[] = [];
  for (const draft of stack) {
    const node: ProgramNode = {
      ...ownNode(draft, vocabulary),
      sourceBlockId: draft.id,
      ...(draft.comment !== undefined && { comment: draft.comment }),
      ...(draft.body && { body: toNodes(draft.body, vocabulary) }),
    };
    const owner = owners.get(draft);
    if (!owner) {
      nodes.push(node);
      continue;
    }
    // The IR has no place for a comment between two branches, so it opens the second.
    const between: ProgramNode[] = [];
    while (nodes.at(-1)?.type === "comment") between.unshift(...nodes.splice(-1));
    const head = nodes.at(-1) as ProgramNode & { elifs?: object[] };
    const { type, ...branch } = { ...node, body: [...between, ...(node.body ?? [])] };
    if (type === "else") head.else = branch.body;
    else head.elifs = [...(head.elifs ?? []), branch];
  }
  return nodes;
}

/** The ids of the blocks that count, in the engine's reading order. */
export function numberedIds(nodes: unknown): (string | undefined)[] {
  if (!Array.isArray(nodes)) return [];
  return nodes
    .filter((node) => node.type !== "comment")
    .flatMap((node) => [
      node.sourceBlockId,
      ...[node.body, node.elifs, node.else].flatMap(numberedIds),
    ]);
}
