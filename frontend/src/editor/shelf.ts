import * as Blockly from "blockly/core";
import { freshDraft } from "./draft";
import { stackState } from "./states";
import { isOpen, type Vocabulary } from "./vocabulary";

const SCALE = 0.8;
const GAP = 8;
// In pixels. A row shows the whole of a plain block, and the top of one that holds others.
const ROW_HEIGHT = 37;

function tidyForScreenReaders(block: Blockly.BlockSvg): void {
  // An option of this list holds nothing but its label.
  for (const slot of block.getChildren(false)) slot.getSvgRoot().ariaHidden = "true";
  // Blockly has it own a value's plug, which is never drawn.
  const option = block.getFocusableElement();
  const owned = option.getAttribute("aria-owns")?.split(" ") ?? [];
  const drawn = owned.filter((id) => document.getElementById(id));
  if (drawn.length > 0) option.setAttribute("aria-owns", drawn.join(" "));
  else option.removeAttribute("aria-owns");
}

/**
 * The toolbox: a strip along the top that wraps, so every block is in sight without scrolling.
 * Where the page's CSS says `--shelf: row`, it is one row that scrolls.
 */
export class Shelf extends Blockly.HorizontalFlyout {
  override getFlyoutScale(): number {
    return SCALE;
  }

  protected override layout_(contents: Blockly.FlyoutItem[]): void {
    const isRow = this.isRow();
    const width = this.visibleWidth();
    let [x, y, bottom] = [GAP, GAP, 0];
    for (const item of contents) {
      const block = item.getElement();
      if (block instanceof Blockly.FlyoutButton) block.moveTo(x, y);
      if (!(block instanceof Blockly.BlockSvg)) continue;
      tidyForScreenReaders(block);
      const size = block.getHeightWidth();
      if (!isRow && x > GAP && x + size.width > width) [x, y] = [GAP, bottom + GAP / 2];
      block.moveTo(new Blockly.utils.Coordinate(x, y));
      x += size.width + GAP;
      bottom = Math.max(bottom, y + size.height);
    }
    this.targetWorkspace
      .getInjectionDiv()
      .classList.toggle("has-more-blocks", isRow && x - GAP > width);
  }

  private isRow(): boolean {
    // A category's shelf closes again, so it may take the room.
    if (this.autoClose) return false;
    const style = getComputedStyle(this.targetWorkspace.getInjectionDiv());
    return style.getPropertyValue("--shelf") === "row";
  }

  private visibleWidth(): number {
    return this.targetWorkspace.getCachedParentSvgSize().width / SCALE;
  }

  /** Scrolls to the first block that is cut off, or from the end back to the start. */
  showMore(): void {
    const right = this.visibleWidth() - this.workspace_.scrollX / SCALE;
    const next = this.workspace_
      .getTopBlocks(false)
      .map((block) => block.getBoundingRectangle())
      .sort((one, other) => one.left - other.left)
      .find((box) => box.right > right && box.left > right - this.visibleWidth() + 2 * GAP);
    this.workspace_.scrollbar?.setX(next ? (next.left - GAP) * SCALE : 0);
  }

  protected override reflowInternal_(): void {
    this.workspace_.scale = SCALE;
    const wrapped = (this.workspace_.getBlocksBoundingBox().bottom + GAP / 2) * SCALE;
    const height = this.isRow() ? ROW_HEIGHT : Math.max(wrapped, this.autoClose ? ROW_HEIGHT : 0);
    if (height === this.height_) return;
    this.height_ = height;
    this.position();
    this.targetWorkspace.resizeContents();
    this.targetWorkspace.recordDragTargets();
  }

  /** Wraps the blocks again, after the editor's width or the font has changed. */
  rearrange(): void {
    if (this.autoClose && !this.isVisible()) return;
    this.layout_(this.getContents());
    this.reflow();
  }
}

export function shelfContents(vocabulary: Vocabulary): Blockly.utils.toolbox.ToolboxInfo {
  const offered = [...vocabulary.kinds.values()].filter(
    (kind) => !kind.node && isOpen(kind, vocabulary),
  );
  return {
    kind: "flyoutToolbox",
    contents: offered.map((kind) => ({
      kind: "block",
      ...stackState([freshDraft(kind)], vocabulary),
    })),
  };
}
