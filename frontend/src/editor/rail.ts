/** Zoom and the bin, in a column of their own so that they cover no block. */

import * as Blockly from "blockly/core";
import { t } from "../i18n";
import { Shelf } from "./shelf";

const ICONS = {
  more: "m9 5 7 7-7 7",
  zoomIn: "M5 12h14M12 5v14",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
};

export interface RailActions {
  zoom(steps: number): void;
  fit(): void;
  deleteSelected(): void;
}

function addButton(
  rail: HTMLElement,
  icon: string,
  label: string,
  action: () => void,
): HTMLElement {
  const { dom, Svg } = Blockly.utils;
  const button = rail.appendChild(document.createElement("button"));
  button.type = "button";
  button.className = "button quiet small";
  button.title = label;
  button.setAttribute("aria-label", label);
  button.addEventListener("click", action);
  const svg = dom.createSvgElement(
    Svg.SVG,
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    button,
  );
  dom.createSvgElement(Svg.PATH, { d: icon }, svg);
  return button;
}

class Bin extends Blockly.DeleteArea {
  override id = "bin";

  constructor(private readonly button: HTMLElement) {
    super();
  }

  override getClientRect(): Blockly.utils.Rect {
    return Blockly.utils.Rect.from(this.button.getBoundingClientRect());
  }

  override onDragEnter(): void {
    this.button.classList.add("is-open");
  }

  override onDragExit(): void {
    this.button.classList.remove("is-open");
  }

  override onDrop(): void {
    this.onDragExit();
  }
}

export function fillRail(
  rail: HTMLElement,
  workspace: Blockly.WorkspaceSvg,
  on: RailActions,
): void {
  const shelf = workspace.getFlyout();
  if (shelf instanceof Shelf) {
    const more = addButton(rail, ICONS.more, t("More blocks"), () => shelf.showMore());
    more.classList.add("editor-more");
  }
  addButton(rail, ICONS.zoomIn, t("Make the blocks bigger"), () => on.zoom(1));
  addButton(rail, ICONS.zoomOut, t("Make the blocks smaller"), () => on.zoom(-1));
  addButton(rail, ICONS.fit, t("Show all the blocks"), on.fit);
  if (workspace.isReadOnly()) return;
  const bin = addButton(rail, ICONS.bin, t("Delete the selected block"), on.deleteSelected);
  bin.classList.add("editor-bin");
  const { DELETE_AREA, DRAG_TARGET } = Blockly.ComponentManager.Capability;
  workspace
    .getComponentManager()
    .addComponent({ component: new Bin(bin), weight: 1, capabilities: [DELETE_AREA, DRAG_TARGET] });
}
