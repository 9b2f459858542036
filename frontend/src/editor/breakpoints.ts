/** The dots on blocks where a run will pause, and the ways to ask for one. */

import * as Blockly from "blockly/core";
import { t } from "../i18n";
import { statementOf } from "./shapes";

const DOT = { class: "block-breakpoint", cx: 0, cy: 20, r: 8 };

const ofWorkspace = new WeakMap<Blockly.Workspace, BreakpointDots>();

export class BreakpointDots {
  /** Null while there is no debugger to ask. */
  onToggle: ((blockId: string) => void) | null = null;
  ids: readonly string[] = [];
  private dots: SVGElement[] = [];

  constructor(
    private readonly workspace: Blockly.WorkspaceSvg,
    private readonly isStatement: (blockId: string) => boolean,
  ) {
    ofWorkspace.set(workspace, this);
  }

  /** The statement at which a run could pause for this block. */
  stopFor(block: Blockly.Block): string | null {
    const { id } = statementOf(block);
    return this.onToggle && !block.isInFlyout && this.isStatement(id) ? id : null;
  }

  toggle(block: Blockly.Block | null | undefined): void {
    const id = block && this.stopFor(block);
    if (id) this.onToggle?.(id);
  }

  draw(): void {
    for (const dot of this.dots) dot.remove();
    const { dom, Svg } = Blockly.utils;
    this.dots = this.ids.flatMap((id) => {
      const block = this.workspace.getBlockById(id);
      return block ? dom.createSvgElement(Svg.CIRCLE, DOT, block.getSvgRoot()) : [];
    });
  }
}

Blockly.ContextMenuRegistry.registry.register({
  id: "breakpoint",
  scopeType: Blockly.ContextMenuRegistry.ScopeType.BLOCK,
  weight: 0,
  preconditionFn: ({ block }) =>
    block && ofWorkspace.get(block.workspace)?.stopFor(block) ? "enabled" : "hidden",
  displayText: ({ block }) =>
    block && ofWorkspace.get(block.workspace)?.ids.includes(statementOf(block).id)
      ? t("Do not pause here")
      : t("Pause here"),
  callback: ({ block }) => block && ofWorkspace.get(block.workspace)?.toggle(block),
});
