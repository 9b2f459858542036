/** Scratch-like blocks, made low enough that a whole program fits a small panel. */

import * as Blockly from "blockly/core";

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

function colours(face: string, edge: string): Partial<Blockly.Theme.BlockStyle> {
  return { colourPrimary: face, colourSecondary: edge, colourTertiary: edge };
}

/** Blocks keep their colours in light and dark; editor.css colours what lies around them. */
export const THEME = Blockly.Theme.defineTheme("rigroom", {
  name: "rigroom",
  blockStyles: {
    start: { ...colours("#ffc145", "#b9831a"), hat: "cap" },
    motion: colours("#0c807a", "#075753"),
    tool: colours("#6b4fd0", "#4a339f"),
    control: colours("#c44a28", "#8f3218"),
    unknown: colours("#667089", "#454d63"),
  },
  fontStyle: {
    family: '"Nunito Variable", "Segoe UI", system-ui, sans-serif',
    weight: "700",
    size: 12,
  },
});
