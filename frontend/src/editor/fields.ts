import * as Blockly from "blockly/core";
import { parseNumber } from "../numbers/reading";
import type { ChoiceField } from "./block-kind";
import { mendName } from "./names";

/** A menu that keeps a value it does not offer. Values are JSON, since Blockly's are strings. */
export class MenuField extends Blockly.FieldDropdown {
  constructor({ options }: ChoiceField) {
    const offered = options.map(({ label, value }): [string, string] => [
      label,
      JSON.stringify(value),
    ]);
    super(function () {
      const current = this.getValue() ?? offered[0]?.[1] ?? '""';
      if (offered.some(([, value]) => value === current)) return offered;
      return [...offered, [String(JSON.parse(current)) || "?", current]];
    });
  }

  override getOptions(): Blockly.MenuOption[] {
    return super.getOptions(false);
  }

  protected override doClassValidation_(value?: string): string | null {
    return value ?? null;
  }
}

export class TextField extends Blockly.FieldTextInput {
  constructor(private readonly className?: string) {
    super("", null, { spellcheck: false });
  }

  override initView(): void {
    super.initView();
    // Blockly paints such a block white, as the field's own box.
    if (this.isFullBlockField()) (this.sourceBlock_ as Blockly.BlockSvg).addClass("is-typed");
    if (this.className) this.fieldGroup_?.classList.add(this.className);
  }
}

/** Takes a number or a text, and shows a text in quotes so that it is not taken for a name. */
export class SlotField extends TextField {
  protected override getDisplayText_(): string {
    const shown = super.getDisplayText_();
    const text = this.getText();
    const isText = text !== "" && Number.isNaN(parseNumber(text));
    return isText && !this.isBeingEdited_ ? `“${shown}”` : shown;
  }
}

/** Mends what is typed into a name that Python takes. A name that was loaded stays as it is. */
export class NameField extends TextField {
  protected override doClassValidation_(value?: string): string | null {
    if (value === undefined) return null;
    return this.isBeingEdited_ ? mendName(value) : value;
  }
}

/** The block's place in reading order. Its width is fixed, so that labels line up. */
export class PlaceField extends Blockly.FieldLabel {
  constructor() {
    super("", "block-place");
  }

  protected override render_(): void {
    const text = this.getText();
    this.getTextContent().nodeValue = text;
    this.size_ = new Blockly.utils.Size(Math.max(2, text.length) * 8, 16);
    this.positionTextElement_(0, this.size_.width);
  }
}

const NOTE_COLUMNS = 38;
const NOTE_LINE_HEIGHT = 17;
const NOTE_PADDING = 7;

/** A message written on the block itself, where it needs no click and covers nothing. */
export class NoteField extends Blockly.FieldLabel {
  override initView(): void {
    this.createBorderRect_();
    super.initView();
    this.fieldGroup_?.classList.add("block-note");
  }

  protected override render_(): void {
    const { dom, Size, Svg } = Blockly.utils;
    const text = this.getTextElement();
    text.replaceChildren();
    const widths = noteLines(this.getText()).map((line, row) => {
      const y = 2 + NOTE_LINE_HEIGHT * (row + 0.5);
      const attributes = { x: NOTE_PADDING, y, "dominant-baseline": "central" };
      const span = dom.createSvgElement(Svg.TSPAN, attributes, text);
      span.textContent = `${line} `;
      return dom.getFastTextWidth(
        span,
        10,
        "700",
        this.getConstants()?.FIELD_TEXT_FONTFAMILY ?? "",
      );
    });
    const height = 4 + NOTE_LINE_HEIGHT * widths.length;
    this.size_ = new Size(Math.max(...widths) + 2 * NOTE_PADDING, height);
    this.positionBorderRect_();
  }
}

function noteLines(note: string): string[] {
  if (!/\p{Script=Han}/u.test(note)) {
    return Blockly.utils.string.wrap(note, NOTE_COLUMNS).split("\n");
  }
  // Chinese has no spaces to break at, and its characters are twice as wide. A number stays
  // whole, and no line starts with closing punctuation.
  const line = new RegExp(`.{1,${Math.floor(NOTE_COLUMNS / 2)}}[\\w.°]*[，。、：！？）”]*`, "gu");
  return note.match(line) ?? [];
}
