/** Blockly's definitions: the start block, a slot, and one that takes the shape of any other. */

import * as Blockly from "blockly/core";
import { t } from "../i18n";
import { type Field, type Form, formOf, isMenu } from "./block-kind";
import { MenuField, NameField, PlaceField, SlotField, TextField } from "./fields";
import { CONDITION } from "./fitting";
import { appendSizeButtons } from "./reshaping";
import {
  BODY,
  COMMENT,
  kindOf,
  NODE,
  PLACE,
  type Shape,
  SLOT,
  START,
  shapes,
  TYPED,
} from "./shapes";
import { VariableField } from "./variable-field";

const [HEXAGON, ROUND] = [1, 2];

type AnyField = Blockly.Field<string> | Blockly.Field<string | undefined>;

function createField(field: Field): AnyField {
  if (isMenu(field)) return new MenuField(field);
  if (field.kind === "function") return new Blockly.FieldLabelSerializable("");
  if (field.kind === "new-variable" || field.kind === "new-function") return new NameField();
  if (field.kind === "any") return new SlotField();
  return field.kind === "variable" ? new VariableField() : new TextField();
}

/** Blockly hangs words on the socket that follows them, so they wait here until it is known. */
class Row {
  private waiting: [AnyField | string, string?][] = [];

  add(field: AnyField | string, name?: string): void {
    this.waiting.push([field, name]);
  }

  endWith(input: Blockly.Input): void {
    for (const [field, name] of this.waiting.splice(0))
      input.appendField(field as Blockly.Field, name);
  }
}

function appendForm(
  block: Blockly.Block,
  row: Row,
  { label, fields }: Form,
  { sockets }: Shape,
): void {
  const unplaced = new Set([...Object.keys(fields), ...sockets]);
  // The fields come again at the end, in case a translation leaves one out.
  const marks = new Set([...unplaced].map((name) => `{${name}}`));
  for (const part of [...label.split(/(\{\w+\}|\n)/), ...marks]) {
    const name = part.slice(1, -1);
    if (part === "\n") row.endWith(block.appendEndRowInput());
    else if (!marks.has(part)) {
      if (part.trim()) row.add(part.trim());
    } else if (unplaced.delete(name)) {
      const field = fields[name];
      if (field && !sockets.includes(name)) row.add(createField(field), name);
      else
        row.endWith(
          block.appendValueInput(name).setCheck(field?.kind === "condition" ? CONDITION : null),
        );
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

interface SlotShape {
  field: Field;
  style: string;
}

const slotShapes = new WeakMap<Blockly.Block, SlotShape>();

Blockly.Blocks[SLOT] = {
  init(this: Blockly.Block) {
    this.setOutput(true);
    this.setOutputShape(ROUND);
  },

  saveExtraState(this: Blockly.Block) {
    return slotShapes.get(this);
  },

  loadExtraState(this: Blockly.Block, shape: SlotShape) {
    slotShapes.set(this, shape);
    this.appendDummyInput().appendField(createField(shape.field) as Blockly.Field, TYPED);
    this.setStyle(shape.style);
  },
};

Blockly.Blocks[NODE] = {
  init() {},

  saveExtraState(this: Blockly.Block) {
    return shapes.get(this);
  },

  loadExtraState(this: Blockly.Block, shape: Shape) {
    shapes.set(this, shape);
    const kind = kindOf(this);
    const row = new Row();
    if (shape.isValue) {
      this.setOutput(true);
      this.setOutputShape(kind?.gives === "truth" ? HEXAGON : ROUND);
    } else {
      this.setPreviousStatement(true);
      this.setNextStatement(true);
      row.add(new PlaceField(), PLACE);
    }
    if (!kind) row.add([shape.type, ...Object.values(shape.extras)].join(" "));
    appendForm(this, row, kind ? formOf(kind, shape.size) : { label: "", fields: {} }, shape);
    appendSizeButtons(this, (button) => row.add(button));
    if (shape.hasComment) {
      row.add("#");
      row.add(new TextField("block-comment"), COMMENT);
    }
    const isInline = shape.sockets.length > 0;
    row.endWith(isInline && !shape.isValue ? this.appendEndRowInput() : this.appendDummyInput());
    this.setInputsInline(isInline);
    this.getField(PLACE)?.setVisible(false);
    if (shape.hasBody) this.appendStatementInput(BODY);
    this.setStyle(
      kind?.category === "logic" && kind.gives ? "test" : (kind?.category ?? "unknown"),
    );
    this.setTooltip(kind?.tooltip ?? "");
    if (!(this instanceof Blockly.BlockSvg)) return;
    this.getSvgRoot().dataset.kind = shape.type;
    if (shape.isValue) this.addClass("is-value");
  },
};
