/** What is written on blocks beside their own words: a number, a problem, "will not run". */

import * as Blockly from "blockly/core";
import type { Problem } from "../api/types";
import { t } from "../i18n";
import { findProblems } from "./checks";
import type { Draft } from "./draft";
import { silently } from "./edits";
import { NoteField } from "./fields";
import { BODY, isCall, PLACE } from "./shapes";
import type { Sheet } from "./sheet";
import { numberedIds } from "./to-nodes";

const NOTE = "#note";
const TONES = ["invalid", "refused", "loose"] as const;

export interface Flag {
  tone: (typeof TONES)[number];
  text: string;
  /** The value block or the slot that is at fault. */
  culprit?: Blockly.Block | null;
}

/** One flag for each block that needs one. `marks` are the server's problems. */
export function findFlags(sheet: Sheet, marks: readonly Problem[]): Map<string | undefined, Flag> {
  const { program, loose } = sheet.save();
  const flags = new Map<string | undefined, Flag>();
  for (const { sourceBlockId, message } of marks) {
    flags.set(sourceBlockId, { tone: "refused", text: `✕ ${message}` });
  }
  const stacks = [program, ...loose.map((stack) => stack.blocks)];
  for (const { sourceBlockId, message, blockId, field } of findProblems(stacks, sheet.vocabulary)) {
    const block = sheet.workspace.getBlockById(blockId ?? "");
    const culprit = block?.getInputTargetBlock(field ?? "") ?? block;
    flags.set(sourceBlockId, { tone: "invalid", text: `⚠ ${message}`, culprit });
  }
  for (const { blocks } of loose) {
    const id = blocks[0]?.id;
    const lines = [t("Not attached: will not run"), flags.get(id)?.text];
    flags.set(id, { tone: "loose", text: lines.filter(Boolean).join("\n") });
  }
  return flags;
}

function writeNote(block: Blockly.Block, text: string | undefined): void {
  const field = block.getField(NOTE);
  if (text === undefined) {
    if (field) block.removeInput(NOTE);
  } else if (!field) {
    block.appendDummyInput(NOTE).appendField(new NoteField(text), NOTE);
    if (block.getInput(BODY)) block.moveInputBefore(NOTE, BODY);
  } else if (field.getValue() !== text) {
    field.setValue(text);
  }
}

function writePlace(block: Blockly.Block, place: number | undefined): void {
  const field = block.getField(PLACE);
  const text = String(place ?? "");
  if (!field || field.getValue() === text) return;
  field.setValue(text);
  field.setVisible(place !== undefined);
}

/** Writes each input's name on a call, from the function as it is now defined. */
function writeParameters(call: Blockly.Block, definitions: Draft[]): void {
  const name = call.getFieldValue("name");
  const defined = definitions.find(({ fields }) => fields.name === name)?.fields;
  for (const [index, input] of call.inputList.filter(({ connection }) => connection).entries()) {
    const parameter = defined?.[`params${index}`];
    const [key, text] = [`#parameter${index}`, parameter ? `${parameter}:` : ""];
    const label = call.getField(key);
    if (label) label.setValue(text);
    else if (text) input.appendField(new Blockly.FieldLabel(text, "block-parameter"), key);
  }
}

export function drawFlags(sheet: Sheet, marks: readonly Problem[]): void {
  const flags = findFlags(sheet, marks);
  const places = new Map(numberedIds(sheet.program().nodes).map((id, at) => [id, at + 1]));
  const culprits = new Set([...flags.values()].map((flag) => flag.culprit));
  const definitions = sheet.save().program.filter(({ type }) => type === "def");
  silently(() => {
    for (const block of sheet.workspace.getAllBlocks(false)) {
      if (block === sheet.start) continue;
      const flag = flags.get(block.id);
      writePlace(block, places.get(block.id));
      if (isCall(block)) writeParameters(block, definitions);
      // A value block has no room for a note. Loose, it is only greyed.
      if (!block.outputConnection) writeNote(block, flag?.text);
      if (!(block instanceof Blockly.BlockSvg)) continue;
      block.getSvgRoot().classList.toggle("is-culprit", culprits.has(block));
      if (block.isShadow()) continue;
      // Blockly renews a label only on focus, which a screen reader's browse mode does not give.
      const label = block.getAriaLabel(Blockly.utils.aria.Verbosity.STANDARD);
      block.getFocusableElement().setAttribute("aria-label", label);
      for (const tone of TONES)
        block.getSvgRoot().classList.toggle(`is-${tone}`, flag?.tone === tone);
    }
  });
}
