/** The Blockly canvas: making it, sizing it, and choosing what part of it is in sight. */

import * as Blockly from "blockly/core";
import * as English from "blockly/msg/en";
import { staticUrl } from "../api/page";
import { Fitting } from "./fitting";
import { RENDERER, START_SCALE, THEME } from "./look";
import { Shelf } from "./shelf";

const MARGIN = 12;

Blockly.setLocale(English as unknown as Record<string, string>);
// Joining a block's rows would put its note beside its fields.
Blockly.ContextMenuRegistry.registry.unregister("blockInline");

export function injectWorkspace(
  canvas: HTMLElement,
  readOnly: boolean,
  hasCategories: boolean,
): Blockly.WorkspaceSvg {
  return Blockly.inject(canvas, {
    renderer: RENDERER,
    theme: THEME,
    media: staticUrl("blockly/"),
    readOnly,
    sounds: false,
    trashcan: false,
    comments: false,
    collapse: false,
    disable: false,
    horizontalLayout: true,
    toolbox: { kind: hasCategories ? "categoryToolbox" : "flyoutToolbox", contents: [] },
    plugins: { flyoutsHorizontalToolbox: Shelf, connectionChecker: Fitting },
    grid: { spacing: 24, length: 2, colour: "#8d8470" },
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { startScale: START_SCALE, minScale: 0.4, maxScale: 1.8, wheel: true, pinch: true },
  });
}

/** Draws now. Measuring a text makes the browser restyle the page, so each is measured once. */
export function renderAfter<T>(action: () => T): T {
  Blockly.utils.dom.startTextWidthCache();
  try {
    return action();
  } finally {
    Blockly.renderManagement.triggerQueuedRenders();
    Blockly.utils.dom.stopTextWidthCache();
  }
}

export function fitToHost(workspace: Blockly.WorkspaceSvg): void {
  // A hidden editor has no size, and fitting to that would lose the student's place.
  if (workspace.getInjectionDiv().clientWidth === 0) return;
  const hadSize = workspace.getCachedParentSvgSize().width > 0;
  const { scrollX, scrollY } = workspace;
  Blockly.svgResize(workspace);
  const shelf = workspace.getFlyout();
  if (shelf instanceof Shelf) shelf.rearrange();
  workspace.resize();
  if (hadSize) {
    // An on-screen keyboard shrinks the editor, and the field that called it up must stay open.
    workspace.scroll(scrollX, scrollY, false);
    Blockly.WidgetDiv.repositionForWindowResize();
  } else scrollToStart(workspace);
}

/** Measures all text again, as when the web font has arrived. */
export function remeasure(workspace: Blockly.WorkspaceSvg): void {
  const onShelf = workspace.getFlyout()?.getWorkspace().getAllBlocks(false) ?? [];
  renderAfter(() => {
    for (const block of [...workspace.getAllBlocks(false), ...onShelf]) {
      for (const field of block.getFields()) field.markDirty();
      block.queueRender();
    }
  });
  fitToHost(workspace);
}

export function scrollToStart(workspace: Blockly.WorkspaceSvg): void {
  workspace.scroll(MARGIN, MARGIN);
}

/** Zooms about the top left corner, where the program is. */
export function zoomBy(workspace: Blockly.WorkspaceSvg, steps: number): void {
  const { left, top } = workspace.getMetricsManager().getAbsoluteMetrics();
  workspace.zoom(left + MARGIN, top + MARGIN, steps);
}

export function showAll(workspace: Blockly.WorkspaceSvg): void {
  const view = workspace.getMetricsManager().getViewMetrics();
  const box = workspace.getBlocksBoundingBox();
  const across = (view.width - 2 * MARGIN) / box.getWidth();
  const down = (view.height - 2 * MARGIN) / box.getHeight();
  workspace.setScale(Math.min(START_SCALE, across, down));
  workspace.scroll(MARGIN - box.left * workspace.scale, MARGIN - box.top * workspace.scale);
}

export function scrollTo(block: Blockly.BlockSvg): void {
  const { top, bottom, left, right } = block.getBoundingRectangleWithoutChildren();
  // Room above and below shows the neighbours, and keeps the block clear of the scrollbar.
  const bounds = new Blockly.utils.Rect(top - 2 * MARGIN, bottom + 2 * MARGIN, left, right);
  block.workspace.scrollBoundsIntoView(bounds, MARGIN);
}
