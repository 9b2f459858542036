/**
 * Blockly's block definitions are global, but editors on one page may have different challenges.
 * So there is one definition, and each block takes its shape from its own workspace's vocabulary.
 */

import * as Blockly from "blockly/core";
import { t } from "../i18n";
import type { BlockKind, FieldValues } from "./block-kind";
import type { Draft } from "./draft";
import { MenuField, PlaceField } from "./fields";
import type { Vocabulary } from "./vocabulary";

export const START = "start";
export const BODY = "body";
export const PLACE = "#place";
const NODE = "node";

interface Shape {
  type: string;
  hasBody: boolean;
  /** Values that the block's kind has no field for, carried so that they are not lost. */
  extras: FieldValues;
}

const vocabularies = new WeakMap<Blockly.Workspace, Vocabulary>();
const shapes = new WeakMap<Blockly.Block, Shape>();

export function setVocabulary(workspace: Blockly.Workspace, vocabulary: Vocabulary): void {
  vocabularies.set(workspace, vocabulary);
}

function kindOf(workspace: Blockly.Workspace, type: string): BlockKind | undefined {
  // The toolbox has a workspace of its own, which points at the editor's.
  const target = workspace instanceof Blockly.WorkspaceSvg ? workspace.targetWorkspace : null;
  return vocabularies.get(target ?? workspace)?.kinds.get(type);
}

function appendLabel(row: Blockly.Input, kind: BlockKind): void {
  const unplaced = new Map(Object.entries(kind.fields));
  // The fields come again at the end, in case a translation leaves one out.
  const marks = [...unplaced.keys()].map((name) => `{${name}}`);
  for (const part of [...kind.label.split(/(\{\w+\})/), ...marks]) {
    const name = part.slice(1, -1);
    const field = marks.includes(part) && unplaced.get(name);
    if (field) {
      unplaced.delete(name);
      if (field.kind === "choice") row.appendField<string>(new MenuField(field), name);
      else row.appendField(new Blockly.FieldTextInput("", null, { spellcheck: false }), name);
    } else if (part.trim() && !marks.includes(part)) {
      row.appendField(part.trim());
    }
  }
}

Blockly.Blocks[START] = {
  init(this: Blockly.Block) {
    this.appendDummyInput().appendField(t("when Run is pressed"));
    this.setNextStatement(true);
    this.setStyle("start");
    this.setTooltip(t("The blocks under this one run from top to bottom."));
    this.setDeletable(false);
    this.setMovable(false);
  },

  // Blockly's D key would otherwise duplicate even an undeletable block.
  isDuplicatable: () => false,
};

Blockly.Blocks[NODE] = {
  init(this: Blockly.Block) {
    this.setPreviousStatement(true);
    this.setNextStatement(true);
    this.setInputsInline(false);
  },

  saveExtraState(this: Blockly.Block) {
    return shapes.get(this);
  },

  loadExtraState(this: Blockly.Block, shape: Shape) {
    const kind = kindOf(this.workspace, shape.type);
    shapes.set(this, shape);
    const row = this.appendDummyInput().appendField(new PlaceField(), PLACE);
    this.getField(PLACE)?.setVisible(false);
    if (kind) appendLabel(row, kind);
    else row.appendField([shape.type, ...Object.values(shape.extras)].join(" "));
    if (shape.hasBody) this.appendStatementInput(BODY);
    this.setStyle(kind?.category ?? "unknown");
    this.setTooltip(kind?.tooltip ?? "");
    if (this instanceof Blockly.BlockSvg) this.getSvgRoot().dataset.kind = shape.type;
  },
};

/** Blockly's state for a stack, or undefined for an empty one. */
export function stackState(
  drafts: Draft[],
  workspace: Blockly.Workspace,
): Blockly.serialization.blocks.State | undefined {
  return drafts.reduceRight<Blockly.serialization.blocks.State | undefined>((next, draft) => {
    const kind = kindOf(workspace, draft.type);
    const known = kind?.fields ?? {};
    const extras = Object.entries(draft.fields).filter(([name]) => !Object.hasOwn(known, name));
    const fields = Object.entries(known).map(([name, field]) => {
      const value = draft.fields[name] ?? "";
      return [name, field.kind === "choice" ? JSON.stringify(value) : String(value)];
    });
    const body = stackState(draft.body ?? [], workspace);
    const hasBody = kind ? Boolean(kind.hasBody || body) : Boolean(draft.body);
    return {
      type: NODE,
      id: draft.id,
      extraState: { type: draft.type, hasBody, extras: Object.fromEntries(extras) } satisfies Shape,
      fields: Object.fromEntries(fields),
      ...(body && { inputs: { [BODY]: { block: body } } }),
      ...(next && { next: { block: next } }),
    };
  }, undefined);
}

/** The stack from `first` down, without the start block or the preview of a block being dragged. */
export function readStack(first: Blockly.Block | null): Draft[] {
  const drafts: Draft[] = [];
  for (let block = first; block; block = block.getNextBlock()) {
    const shape = shapes.get(block);
    if (!shape || block.isInsertionMarker()) continue;
    const fields = { ...shape.extras };
    for (const [name, field] of Object.entries(kindOf(block.workspace, shape.type)?.fields ?? {})) {
      const text: string = block.getFieldValue(name);
      fields[name] = field.kind === "choice" ? JSON.parse(text) : text;
    }
    const body = shape.hasBody && { body: readStack(block.getInputTargetBlock(BODY)) };
    drafts.push({ id: block.id, type: shape.type, fields, ...body });
  }
  return drafts;
}
