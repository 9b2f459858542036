/** Giving a block more slots or fewer, or a comment: by its + and − buttons, or its menu. */

import * as Blockly from "blockly/core";
import { t } from "../i18n";
import { formOf } from "./block-kind";
import { type Draft, freshDraft, MAX_SLOTS } from "./draft";
import { asOneEdit } from "./edits";
import { COMMENT, isCall, kindOf, shapes, vocabularyOf } from "./shapes";
import { blockState, readBlock } from "./states";

const BUTTON_SIZE = 22;

/** Swaps a block for one with the same id, which Blockly can undo with no help. */
function rebuild(block: Blockly.Block, change: (draft: Draft) => Draft): Blockly.Block {
  const { workspace } = block;
  const draft = readBlock(block);
  if (!draft) return block;
  const state = blockState(change(draft), vocabularyOf(workspace), Boolean(block.outputConnection));
  const { x, y } = block.getRelativeToSurfaceXY();
  const above = (block.outputConnection ?? block.previousConnection)?.targetConnection;
  const below = block.nextConnection?.targetConnection;
  below?.disconnect();
  block.dispose(false);
  const made = Blockly.serialization.blocks.append({ ...state, x, y }, workspace, {
    recordUndo: true,
  });
  const top = made.outputConnection ?? made.previousConnection;
  if (top) above?.connect(top);
  if (below) made.nextConnection?.connect(below);
  return made;
}

function canResize(block: Blockly.Block, by: number): boolean {
  const growth = kindOf(block)?.growth;
  if (!growth) return false;
  const size = (shapes.get(block)?.size ?? growth.initial) + by;
  return size >= growth.min && size <= (growth.max ?? MAX_SLOTS);
}

function setSize(block: Blockly.Block, size: number): Blockly.Block {
  const kind = kindOf(block);
  if (!kind) return block;
  const kept = formOf(kind, size).fields;
  // A value block whose slot goes is left lying beside it.
  for (const name of shapes.get(block)?.sockets ?? []) {
    const value = block.getInputTargetBlock(name);
    if (kept[name] || !value || value.isShadow()) continue;
    value.unplug();
    value.moveBy(60, 40);
  }
  return rebuild(block, (draft) => {
    const typed = Object.entries(draft.fields).filter(([name]) => kept[name]);
    const fields = { ...freshDraft(kind, size).fields, ...Object.fromEntries(typed) };
    return { ...draft, fields, size };
  });
}

/** A function's calls grow and shrink with it. */
export function resize(block: Blockly.Block, by: number): Blockly.Block {
  const { workspace, id } = block;
  const size = (shapes.get(block)?.size ?? kindOf(block)?.growth?.initial ?? 0) + by;
  const defined = kindOf(block)?.type === "def" ? block.getFieldValue("name") : null;
  const calls = workspace
    .getAllBlocks(false)
    .filter(isCall)
    .filter((call) => call.getFieldValue("name") === defined);
  asOneEdit(() => {
    // By id, since rebuilding one block rebuilds those inside it.
    for (const each of [id, ...calls.map((call) => call.id)]) {
      const found = workspace.getBlockById(each);
      if (found) setSize(found, size);
    }
  });
  return workspace.getBlockById(id) ?? block;
}

export function toggleComment(block: Blockly.Block): Blockly.Block {
  const toggle = (draft: Draft) => ({
    ...draft,
    comment: draft.comment === undefined ? "" : undefined,
  });
  return asOneEdit(() => rebuild(block, toggle));
}

/** Waits until Blockly has finished with the press, since the pressed block is about to go. */
function afterPress(
  block: Blockly.Block,
  change: () => Blockly.IFocusableNode | Blockly.Block,
): void {
  setTimeout(() => {
    if (block.isDeadOrDying() || !block.isEditable()) return;
    const node = change();
    Blockly.renderManagement.triggerQueuedRenders();
    Blockly.getFocusManager().focusNode(node as Blockly.IFocusableNode);
  });
}

function sizeChanges() {
  return [
    { by: -1, label: t("Remove a slot"), path: "M6 11h10" },
    { by: 1, label: t("Add a slot"), path: "M6 11h10M11 6v10" },
  ];
}

export function appendSizeButtons(
  block: Blockly.Block,
  append: (button: Blockly.FieldImage) => void,
): void {
  const kind = kindOf(block);
  const isUsual = kind?.growth?.isRare && (isCall(block) || !canResize(block, -1));
  // Only an editor that can ever edit has a toolbox. One that is locked for now is read-only too.
  if (isUsual || block.isInFlyout || !block.workspace.options.languageTree) return;
  for (const { by, label, path } of sizeChanges().filter(({ by }) => canResize(block, by))) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 22 22"><circle cx="11" cy="11" r="10" fill-opacity=".3"/><path d="${path}" stroke="#fff" stroke-width="2.4" stroke-linecap="round"/></svg>`;
    // The focus stays on the same button, so that a key can press it again.
    const press = () =>
      afterPress(block, () => {
        const made = resize(block, by);
        return (
          [...made.getFields()].find(
            (field) => field instanceof Blockly.FieldImage && field.getText() === label,
          ) ?? made
        );
      });
    const picture = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    append(new Blockly.FieldImage(picture, BUTTON_SIZE, BUTTON_SIZE, label, press));
  }
}

function addToMenu(
  id: string,
  label: (block: Blockly.Block) => string,
  applies: (block: Blockly.Block) => boolean,
  change: (block: Blockly.Block) => Blockly.IFocusableNode | Blockly.Block,
): void {
  Blockly.ContextMenuRegistry.registry.register({
    id,
    scopeType: Blockly.ContextMenuRegistry.ScopeType.BLOCK,
    weight: 3,
    displayText: ({ block }) => (block ? label(block) : ""),
    preconditionFn: ({ block }) =>
      block?.isEditable() && !block.isInFlyout && applies(block) ? "enabled" : "hidden",
    callback: ({ block }) => block && afterPress(block, () => change(block)),
  });
}

for (const [index, by] of [-1, 1].entries()) {
  const label = () => sizeChanges()[index]?.label ?? "";
  addToMenu(
    `resize${by}`,
    label,
    (block) => canResize(block, by),
    (block) => resize(block, by),
  );
}

addToMenu(
  "lineComment",
  (block) => Blockly.Msg[shapes.get(block)?.hasComment ? "REMOVE_COMMENT" : "ADD_COMMENT"] ?? "",
  (block) => {
    const shape = shapes.get(block);
    if (!shape || shape.isValue || ["comment", "else"].includes(shape.type)) return false;
    return shape.hasComment || !vocabularyOf(block.workspace).isPlain;
  },
  (block) => {
    const made = toggleComment(block);
    return made.getField(COMMENT) ?? made;
  },
);
