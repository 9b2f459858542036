/**
 * A saved workspace. Stacks are lists: Blockly's own format nests each block inside the one above
 * it, which for a long program is deeper than a server's JSON parser goes.
 */

import { t } from "../i18n";
import { isBetween } from "../numbers/ranges";
import { type Draft, inReadingOrder, isFieldValue, MAX_SLOTS } from "./draft";

export interface LooseStack {
  x: number;
  y: number;
  blocks: Draft[];
}

const FACES = ["blocks", "python", "both"] as const;
export type Face = (typeof FACES)[number];

export interface SavedWorkspace {
  /** Format 2 only adds to format 1, so one reader opens both. */
  format: 1 | 2;
  /** The stack under the start block. */
  program: Draft[];
  loose: LooseStack[];
  face?: Face;
  /** When present it is the program, whether it compiles or not, and the blocks are older. */
  python?: string;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isDraft(value: unknown): boolean {
  return (
    isRecord(value) &&
    typeof value.type === "string" &&
    (value.id === undefined || typeof value.id === "string") &&
    isRecord(value.fields) &&
    Object.values(value.fields).every(isFieldValue) &&
    (value.inputs === undefined ||
      (isRecord(value.inputs) && isStack(Object.values(value.inputs)))) &&
    (value.size === undefined ||
      (Number.isInteger(value.size) && isBetween(value.size, 0, MAX_SLOTS))) &&
    (value.comment === undefined || typeof value.comment === "string") &&
    (value.body === undefined || isStack(value.body))
  );
}

function isStack(value: unknown): boolean {
  return Array.isArray(value) && value.every(isDraft);
}

function isLooseStack(value: unknown): boolean {
  return isRecord(value) && [value.x, value.y].every(Number.isFinite) && isStack(value.blocks);
}

export function assertSavedWorkspace(value: unknown): asserts value is SavedWorkspace {
  const isReadable =
    isRecord(value) &&
    (value.format === 1 || value.format === 2) &&
    (value.face === undefined || FACES.some((face) => face === value.face)) &&
    (value.python === undefined || typeof value.python === "string") &&
    isStack(value.program) &&
    Array.isArray(value.loose) &&
    value.loose.every(isLooseStack);
  if (!isReadable) throw new Error(t("These are not blocks that this Rigroom can read."));
}

const FREE_LINE = /^\s*(#|$|else\s*:\s*(#|$)|(import|from)\s)/;

/** The size that the history shows: statements, loose ones too, as the server counts them. */
export function countBlocks(saved: unknown): number {
  assertSavedWorkspace(saved);
  const { program, loose, python } = saved;
  if (python !== undefined)
    return python.split("\n").filter((line) => !FREE_LINE.test(line)).length;
  const drafts = inReadingOrder([...program, ...loose.flatMap((stack) => stack.blocks)]);
  return drafts.filter(({ type }) => type !== "comment" && type !== "else").length;
}
