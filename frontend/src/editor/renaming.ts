/** When a name is retyped in the only place that makes it, the blocks that use it follow. */

import * as Blockly from "blockly/core";
import { asOneEdit } from "./edits";
import { BODY, fieldsOf, kindOf } from "./shapes";

function named(blocks: Blockly.Block[], role: string, name: unknown): Blockly.Field[] {
  return blocks.flatMap((block) =>
    Object.entries(fieldsOf(block))
      .filter(([key, field]) => field.kind === role && block.getFieldValue(key) === name)
      .flatMap(([key]) => block.getField(key) ?? []),
  );
}

/** The blocks to which this name means the same variable as it does to `maker`. */
function scopeOf(maker: Blockly.Block, name: unknown): Blockly.Block[] {
  const blocks = maker.workspace.getAllBlocks(false);
  const ownScopes = blocks
    .filter((block) => kindOf(block)?.type === "def")
    .map((def) => [def, ...(def.getInputTargetBlock(BODY)?.getDescendants(false) ?? [])])
    .filter((inside) => inside.includes(maker) || named(inside, "new-variable", name).length > 0)
    .filter((inside) => {
      const sharing = inside.filter((block) => kindOf(block)?.type === "global");
      return named(sharing, "variable", name).length === 0;
    });
  const hidden = new Set(ownScopes.flat());
  return (
    ownScopes.find((inside) => inside.includes(maker)) ??
    blocks.filter((block) => !hidden.has(block))
  );
}

export function followRenaming(event: Blockly.Events.Abstract): void {
  if (!(event instanceof Blockly.Events.BlockChange) || !event.recordUndo) return;
  const maker = event.getEventWorkspace_().getBlockById(event.blockId ?? "");
  const role = maker && fieldsOf(maker)[event.name ?? ""]?.kind;
  if (!maker || (role !== "new-variable" && role !== "new-function")) return;
  const { oldValue, newValue } = event;
  const scope =
    role === "new-function" ? maker.workspace.getAllBlocks(false) : scopeOf(maker, oldValue);
  // With another maker of either name, the student is pointing this block at another variable.
  if (named(scope, role, oldValue).length > 0 || named(scope, role, newValue).length > 1) return;
  const uses = named(scope, role === "new-function" ? "function" : "variable", oldValue);
  asOneEdit(() => {
    for (const field of uses) field.setValue(newValue);
  }, event.group);
}
