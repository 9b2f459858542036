import * as Blockly from "blockly/core";
import { stackState } from "./blocks";
import { freshDraft } from "./draft";
import type { Sheet } from "./sheet";

const SCALE = 0.8;
const GAP = 8;

/** The toolbox: a strip along the top that wraps, so every block is in sight without scrolling. */
export class Shelf extends Blockly.HorizontalFlyout {
  override getFlyoutScale(): number {
    return SCALE;
  }

  protected override layout_(contents: Blockly.FlyoutItem[]): void {
    const width = this.targetWorkspace.getCachedParentSvgSize().width / SCALE;
    let [x, y, bottom] = [GAP, GAP, 0];
    for (const item of contents) {
      const block = item.getElement();
      if (!(block instanceof Blockly.BlockSvg)) continue;
      const size = block.getHeightWidth();
      if (x > GAP && x + size.width > width) [x, y] = [GAP, bottom + GAP / 2];
      block.moveTo(new Blockly.utils.Coordinate(x, y));
      x += size.width + GAP;
      bottom = Math.max(bottom, y + size.height);
    }
  }

  protected override reflowInternal_(): void {
    this.workspace_.scale = SCALE;
    const height = (this.workspace_.getBlocksBoundingBox().bottom + GAP / 2) * SCALE;
    if (height === this.height_) return;
    this.height_ = height;
    this.position();
    this.targetWorkspace.resizeContents();
    this.targetWorkspace.recordDragTargets();
  }

  /** Wraps the blocks again, after the editor's width or the font has changed. */
  rearrange(): void {
    this.layout_(this.getContents());
    this.reflow();
  }
}

export function shelfContents({ vocabulary, workspace }: Sheet): Blockly.utils.toolbox.ToolboxInfo {
  const offered = [...vocabulary.kinds.values()].filter(({ type }) => vocabulary.allowed.has(type));
  return {
    kind: "flyoutToolbox",
    contents: offered.map((kind) => ({
      kind: "block",
      ...stackState([freshDraft(kind)], workspace),
    })),
  };
}
