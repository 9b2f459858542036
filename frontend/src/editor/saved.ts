/**
 * A saved workspace. Stacks are lists: Blockly's own format nests each block inside the one above
 * it, which for a long program is deeper than a server's JSON parser goes.
 */

import { t } from "../i18n";
import { type Draft, isFieldValue } from "./draft";

export interface LooseStack {
  x: number;
  y: number;
  blocks: Draft[];
}

export interface SavedWorkspace {
  format: 1;
  /** The stack under the start block. */
  program: Draft[];
  loose: LooseStack[];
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
    value.format === 1 &&
    isStack(value.program) &&
    Array.isArray(value.loose) &&
    value.loose.every(isLooseStack);
  if (!isReadable) throw new Error(t("These are not blocks that this Rigroom can read."));
}
