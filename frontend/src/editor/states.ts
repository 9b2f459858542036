/** Drafts into Blockly, and out again. */

import type * as Blockly from "blockly/core";
import { type Field, formOf, isHole, isMenu } from "./block-kind";
import { type Draft, initialValue } from "./draft";
import { BODY, COMMENT, fieldsOf, NODE, type Shape, SLOT, shapes, TYPED } from "./shapes";
import { LITERALS } from "./to-nodes";
import { takesValues, type Vocabulary } from "./vocabulary";

type State = Blockly.serialization.blocks.State;

function fieldText(draft: Draft, name: string, field: Field): string {
  const value = draft.fields[name] ?? (draft.inputs?.[name] ? initialValue(field) : "");
  return isMenu(field) ? JSON.stringify(value) : String(value);
}

export function blockState(draft: Draft, vocabulary: Vocabulary, isValue: boolean): State {
  const kind = vocabulary.kinds.get(draft.type);
  const known = kind ? formOf(kind, draft.size).fields : {};
  const fields: Record<string, string> = {};
  const inputs: NonNullable<State["inputs"]> = {};
  for (const [name, value] of Object.entries(draft.inputs ?? {})) {
    inputs[name] = { block: blockState(value, vocabulary, true) };
  }
  for (const [name, field] of Object.entries(known)) {
    const text = fieldText(draft, name, field);
    if (inputs[name] || (takesValues(field, vocabulary) && !LITERALS.includes(draft.type))) {
      const shadow = {
        type: SLOT,
        extraState: { field, style: kind?.category },
        fields: { [TYPED]: text },
      };
      inputs[name] = { ...inputs[name], ...(!isHole(field) && { shadow }) };
    } else fields[name] = text;
  }
  const sockets = Object.keys(inputs);
  const body = stackState(draft.body ?? [], vocabulary);
  if (body) inputs[BODY] = { block: body };
  if (draft.comment !== undefined) fields[COMMENT] = draft.comment;
  const extras = Object.entries(draft.fields).filter(([name]) => !Object.hasOwn(known, name));
  const shape: Shape = {
    type: draft.type,
    hasBody: kind ? Boolean(kind.hasBody || body) : Boolean(draft.body),
    extras: Object.fromEntries(extras),
    sockets,
    isValue,
    hasComment: draft.comment !== undefined,
    size: draft.size,
  };
  return { type: NODE, id: draft.id, extraState: shape, fields, inputs };
}

/** Blockly's state for a stack, or undefined for an empty one. */
export function stackState(drafts: Draft[], vocabulary: Vocabulary): State | undefined {
  return drafts.reduceRight<State | undefined>(
    (next, draft) => ({
      ...blockState(draft, vocabulary, false),
      ...(next && { next: { block: next } }),
    }),
    undefined,
  );
}

/** As `stackState`, for what lies by itself: that may be one value block. */
export function looseState(drafts: Draft[], vocabulary: Vocabulary): State | undefined {
  const [first] = drafts;
  const isValue = first && drafts.length === 1 && vocabulary.kinds.get(first.type)?.gives;
  return isValue ? blockState(first, vocabulary, true) : stackState(drafts, vocabulary);
}

/** What is typed in a socket, even while a value block covers it. */
function typedIn(block: Blockly.Block, name: string): string | undefined {
  const socket = block.getInput(name)?.connection;
  const inside = socket?.targetBlock();
  return inside?.isShadow()
    ? inside.getFieldValue(TYPED)
    : socket?.getShadowState()?.fields?.[TYPED];
}

/** Null for the start block, a slot, and the preview of a block being dragged. */
export function readBlock(block: Blockly.Block | null): Draft | null {
  const shape = block && shapes.get(block);
  if (!shape || block.isInsertionMarker()) return null;
  const draft: Draft = { id: block.id, type: shape.type, fields: { ...shape.extras } };
  for (const [name, field] of Object.entries(fieldsOf(block))) {
    const text = shape.sockets.includes(name) ? typedIn(block, name) : block.getFieldValue(name);
    if (text !== undefined) draft.fields[name] = isMenu(field) ? JSON.parse(text) : text;
  }
  for (const name of shape.sockets) {
    const value = readBlock(block.getInputTargetBlock(name));
    if (value) draft.inputs = { ...draft.inputs, [name]: value };
  }
  if (shape.size !== undefined) draft.size = shape.size;
  if (shape.hasComment) draft.comment = block.getFieldValue(COMMENT);
  if (shape.hasBody) draft.body = readStack(block.getInputTargetBlock(BODY));
  return draft;
}

export function readStack(first: Blockly.Block | null): Draft[] {
  const drafts: Draft[] = [];
  for (let block = first; block; block = block.getNextBlock()) {
    const draft = readBlock(block);
    if (draft) drafts.push(draft);
  }
  return drafts;
}

/** Every stack of a workspace, one after another. */
export function readAll(workspace: Blockly.Workspace): Draft[] {
  return workspace.getTopBlocks(false).flatMap(readStack);
}
