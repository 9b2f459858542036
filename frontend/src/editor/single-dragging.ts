/** For putting blocks in order, where a drag that takes every block below it only gets in the way. */

import * as Blockly from "blockly/core";

class ByItself extends Blockly.dragging.BlockDragStrategy {
  protected override shouldHealStack(event: PointerEvent | KeyboardEvent | undefined): boolean {
    return event instanceof PointerEvent || super.shouldHealStack(event);
  }
}

export function dragBlocksSingly(workspace: Blockly.WorkspaceSvg, signal: AbortSignal): void {
  // Blocks are made anew on every load and undo, and a load fires no event.
  const prepare = () => {
    for (const block of workspace.getAllBlocks()) {
      if (block.previousConnection && !(block.getDragStrategy() instanceof ByItself))
        block.setDragStrategy(new ByItself(block));
    }
  };
  workspace.getParentSvg().addEventListener("pointerdown", prepare, { signal, capture: true });
}
