/** Scratch-like blocks, made low enough that a whole program fits a small panel. */

import * as Blockly from "blockly/core";
import type { Category } from "./block-kind";

export const RENDERER = "rigroom";
export const START_SCALE = 0.85;

class CompactConstants extends Blockly.zelos.ConstantProvider {
  constructor() {
    super(3);
    this.CORNER_RADIUS = 4;
    this.NOTCH_HEIGHT = 4;
    this.TOP_ROW_MIN_HEIGHT = 4;
    this.BOTTOM_ROW_MIN_HEIGHT = 4;
    this.TOP_ROW_PRECEDES_STATEMENT_MIN_HEIGHT = 4;
    this.BOTTOM_ROW_AFTER_STATEMENT_MIN_HEIGHT = 12;
    this.STATEMENT_BOTTOM_SPACER = -4;
    this.MIN_BLOCK_HEIGHT = 28;
    this.DUMMY_INPUT_MIN_HEIGHT = 22;
    this.FIELD_BORDER_RECT_RADIUS = 8;
    this.FIELD_BORDER_RECT_Y_PADDING = 0;
    this.EMPTY_INLINE_INPUT_HEIGHT = 24;
    this.DUMMY_INPUT_SHADOW_MIN_HEIGHT = 18;
    this.START_HAT_HEIGHT = 12;
    this.START_HAT_WIDTH = 72;
  }

  override setFontConstants_(theme: Blockly.Theme): void {
    super.setFontConstants_(theme);
    this.FIELD_TEXT_HEIGHT = 20;
    this.FIELD_BORDER_RECT_HEIGHT = 22;
    this.FIELD_DROPDOWN_BORDER_RECT_HEIGHT = 22;
  }
}

class CompactRenderer extends Blockly.zelos.Renderer {
  protected override makeConstants_(): CompactConstants {
    return new CompactConstants();
  }
}

Blockly.blockRendering.register(RENDERER, CompactRenderer);

/** Face and edge. White words on each face have a contrast of 4.5 or more. */
export const COLOURS: Record<Category | "test" | "unknown", [string, string]> = {
  motion: ["#0c807a", "#075753"],
  tool: ["#6b4fd0", "#4a339f"],
  control: ["#c44a28", "#8f3218"],
  sensors: ["#1a6fdb", "#104a96"],
  logic: ["#a86400", "#714300"],
  // Logic's value blocks, which must stand out from the `if` that they are in.
  test: ["#65790a", "#435104"],
  maths: ["#2b8236", "#1a5622"],
  variables: ["#cb2f7b", "#8e1c53"],
  lists: ["#5560b8", "#373f85"],
  text: ["#86603f", "#5a3e26"],
  functions: ["#a23bbd", "#702484"],
  comment: ["#667089", "#454d63"],
  unknown: ["#667089", "#454d63"],
};

function colours(face: string, edge: string): Partial<Blockly.Theme.BlockStyle> {
  return { colourPrimary: face, colourSecondary: edge, colourTertiary: edge };
}

/** Blocks keep their colours in light and dark; editor.css colours what lies around them. */
export const THEME = Blockly.Theme.defineTheme("rigroom", {
  name: "rigroom",
  blockStyles: {
    start: { ...colours("#ffc145", "#b9831a"), hat: "cap" },
    ...Object.fromEntries(Object.entries(COLOURS).map(([name, pair]) => [name, colours(...pair)])),
  },
  fontStyle: {
    family: '"Nunito Variable", "Segoe UI", system-ui, "Rigroom Chinese", sans-serif',
    weight: "700",
    size: 12,
  },
});
