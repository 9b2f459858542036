/** A block that is tapped on a category's shelf joins the program, so that nobody has to drag. */

import * as Blockly from "blockly/core";
import { asOneEdit } from "./edits";
import { BODY, kindOf, statementOf, TYPED } from "./shapes";

type Block = Blockly.Block;

const isA = (block: Block | null, ...types: string[]) =>
  block !== null && types.includes(kindOf(block)?.type ?? "");

/** A block put after an `if` must not part it from its `else`. */
export function lastBranchOf(block: Block): Block {
  const next = block.getNextBlock();
  return next && isA(next, "elif", "else") ? lastBranchOf(next) : block;
}

function socketsIn(block: Block): Blockly.Connection[] {
  return block.inputList.flatMap(({ connection, name }) => {
    if (!connection || name === BODY) return [];
    const inside = connection.targetBlock();
    return inside && !inside.isShadow() ? socketsIn(inside) : [connection];
  });
}

/** The first gap that suits it, from the chosen block outwards; else a slot that was typed in. */
function slotFor(value: Block, chosen: Block): Blockly.Connection | undefined {
  const gives = kindOf(value)?.gives;
  const suits = (socket: Blockly.Connection) =>
    gives === "any" || (gives === "truth") === Boolean(socket.getCheck());
  const sockets = [chosen, statementOf(chosen)].flatMap(socketsIn).filter(suits);
  const typed = sockets.filter(
    (socket) => !(socket.targetBlock()?.getField(TYPED) instanceof Blockly.FieldDropdown),
  );
  return typed.find((socket) => !socket.targetBlock()?.getFieldValue(TYPED)) ?? typed[0];
}

/** The block itself, or the closest that holds it. */
function nearest(block: Block | null, ...types: string[]): Block | null {
  return !block || isA(block, ...types) ? block : nearest(block.getSurroundParent(), ...types);
}

function placeFor(block: Block, chosen: Block): Blockly.Connection | null {
  const statement = statementOf(chosen);
  if (isA(block, "elif", "else")) {
    const branch = nearest(statement, "if", "elif");
    if (branch) return (isA(block, "else") ? lastBranchOf(branch) : branch).nextConnection;
  }
  // Inside its own definition, a call would never end.
  const definition = isA(block, "run") ? nearest(statement, "def") : null;
  if (definition && definition.getFieldValue("name") === block.getFieldValue("name")) {
    return definition.nextConnection;
  }
  const body = statement.getInput(BODY)?.connection;
  return body && !body.isConnected() ? body : lastBranchOf(statement).nextConnection;
}

/** Functions go first: none may be inside another block, or below a call of it. */
function lastDefinitionUnder(block: Block): Block {
  const next = block.getNextBlock();
  return next && isA(next, "def") ? lastDefinitionUnder(next) : block;
}

/** Goes by the selected block, else by the program's last. A value with no slot stays loose. */
export function join(block: Block, selected: Block | null, start: Block): void {
  const chosen = selected ?? start.lastConnectionInStack(false)?.getSourceBlock() ?? start;
  if (block.outputConnection) slotFor(block, chosen)?.connect(block.outputConnection);
  else if (block.previousConnection && isA(block, "def")) {
    lastDefinitionUnder(start).nextConnection?.connect(block.previousConnection);
  } else if (block.previousConnection) placeFor(block, chosen)?.connect(block.previousConnection);
}

/** Calls `onTap` with the block that a tap has made, within that same step to undo. */
export function watchTaps(
  workspace: Blockly.WorkspaceSvg,
  signal: AbortSignal,
  onTap: (block: Blockly.BlockSvg) => void,
): void {
  let press: PointerEvent | null = null;
  let isTap = false;
  const onPress = (event: PointerEvent) => {
    const { target } = event;
    const isOnShelf =
      target instanceof Element && target.closest(".blocklyToolboxFlyout .blocklyBlock");
    [press, isTap] = [isOnShelf ? event : null, false];
  };
  const onRelease = ({ x, y }: PointerEvent) => {
    const hasStayed =
      press !== null && Math.hypot(x - press.x, y - press.y) <= Blockly.config.flyoutDragRadius;
    [press, isTap] = [null, hasStayed && !workspace.isDragging()];
  };
  document.addEventListener("pointerdown", onPress, { signal, capture: true });
  document.addEventListener("pointerup", onRelease, { signal, capture: true });
  workspace.addChangeListener((event) => {
    if (!isTap || !(event instanceof Blockly.Events.BlockCreate)) return;
    isTap = false;
    const block = workspace.getBlockById(event.blockId ?? "");
    if (block) asOneEdit(() => onTap(block), event.group);
  });
}
