import * as Blockly from "blockly/core";
import { kindOf } from "./shapes";

/** Blockly draws a socket with this check as a hexagon. */
export const CONDITION = "Boolean";

/**
 * Python takes any value as a condition, so a loaded program may have one there. But a sensor that
 * is dragged towards the first slot of a comparison must not knock the comparison out.
 */
export class Fitting extends Blockly.ConnectionChecker {
  override doDragChecks(
    dragged: Blockly.RenderedConnection,
    target: Blockly.RenderedConnection,
    distance: number,
  ): boolean {
    // A dragged block's own slots would swallow the value blocks that it passes.
    if (dragged.type === Blockly.ConnectionType.INPUT_VALUE) return false;
    if (target.getCheck()?.includes(CONDITION)) {
      const gives = kindOf(dragged.getSourceBlock())?.gives;
      if (gives === "number" || (gives === "any" && target.isConnected())) return false;
    }
    return super.doDragChecks(dragged, target, distance);
  }
}
