/**
 * Blockly's block definitions are global, but editors on one page may have different challenges.
 * So each block carries its shape, and finds its kind in its own workspace's vocabulary.
 */

import * as Blockly from "blockly/core";
import { type BlockKind, type Field, type FieldValues, formOf } from "./block-kind";
import type { Vocabulary } from "./vocabulary";

export const START = "start";
export const NODE = "node";
/** The shadow block that is typed into, or picked from, while no value block covers it. */
export const SLOT = "slot";
export const BODY = "body";
export const PLACE = "#place";
export const COMMENT = "#comment";
export const TYPED = "typed";

export interface Shape {
  type: string;
  hasBody: boolean;
  /** Values that the block's kind has no field for, carried so that they are not lost. */
  extras: FieldValues;
  /** The fields that take value blocks. */
  sockets: string[];
  isValue: boolean;
  hasComment: boolean;
  size?: number;
}

const vocabularies = new WeakMap<Blockly.Workspace, Vocabulary>();
export const shapes = new WeakMap<Blockly.Block, Shape>();

export function setVocabulary(workspace: Blockly.Workspace, vocabulary: Vocabulary): void {
  vocabularies.set(workspace, vocabulary);
}

/** The toolbox has a workspace of its own, which points at the editor's. */
export function homeOf(workspace: Blockly.Workspace): Blockly.Workspace {
  return (workspace instanceof Blockly.WorkspaceSvg && workspace.targetWorkspace) || workspace;
}

export function vocabularyOf(workspace: Blockly.Workspace): Vocabulary {
  const vocabulary = vocabularies.get(homeOf(workspace));
  if (!vocabulary) throw new Error("This workspace has no vocabulary.");
  return vocabulary;
}

export function kindOf(block: Blockly.Block): BlockKind | undefined {
  const shape = shapes.get(block);
  return shape && vocabularyOf(block.workspace).kinds.get(shape.type);
}

export function fieldsOf(block: Blockly.Block): Record<string, Field> {
  const kind = kindOf(block);
  return kind ? formOf(kind, shapes.get(block)?.size).fields : {};
}

/** The block itself, or the statement that a value block is in. */
export function statementOf(block: Blockly.Block): Blockly.Block {
  const parent = block.outputConnection?.targetBlock();
  return parent ? statementOf(parent) : block;
}

/** Of one of the student's own functions. */
export function isCall(block: Blockly.Block): boolean {
  return ["run", "call"].includes(shapes.get(block)?.type ?? "");
}
