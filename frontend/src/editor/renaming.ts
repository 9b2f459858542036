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

/** The blocks to which this name means the same variable as it does to `user`. */
function scopeOf(user: Blockly.Block, name: unknown, hasMadeIt = false): Blockly.Block[] {
  const blocks = user.workspace.getAllBlocks(false);
  const ownScopes = blocks
    .filter((block) => kindOf(block)?.type === "def")
    .map((def) => [def, ...(def.getInputTargetBlock(BODY)?.getDescendants(false) ?? [])])
    .filter(
      (inside) =>
        (hasMadeIt && inside.includes(user)) || named(inside, "new-variable", name).length > 0,
    )
    .filter((inside) => {
      const sharing = inside.filter((block) => kindOf(block)?.type === "global");
      return named(sharing, "variable", name).length === 0;
    });
  const hidden = new Set(ownScopes.flat());
  return (
    ownScopes.find((inside) => inside.includes(user)) ??
    blocks.filter((block) => !hidden.has(block))
  );
}

/** Everywhere that `name` means what it does in `block`, as one step to undo. */
export function renameVariable(block: Blockly.Block, name: string, newName: string): void {
  const scope = scopeOf(block, name);
  const fields = ["new-variable", "variable"].flatMap((role) => named(scope, role, name));
  asOneEdit(() => {
    for (const field of fields) field.setValue(newName);
  });
}

/** When a name is retyped in the only place that makes it, the blocks that use it follow. */
export function followRenaming(event: Blockly.Events.Abstract): void {
  if (!(event instanceof Blockly.Events.BlockChange) || !event.recordUndo) return;
  const maker = event.getEventWorkspace_().getBlockById(event.blockId ?? "");
  const role = maker && fieldsOf(maker)[event.name ?? ""]?.kind;
  if (!maker || (role !== "new-variable" && role !== "new-function")) return;
  const { oldValue, newValue } = event;
  const scope =
    role === "new-function" ? maker.workspace.getAllBlocks(false) : scopeOf(maker, oldValue, true);
  // With another maker of either name, the student is pointing this block at another variable.
  if (named(scope, role, oldValue).length > 0 || named(scope, role, newValue).length > 1) return;
  const uses = named(scope, role === "new-function" ? "function" : "variable", oldValue);
  asOneEdit(() => {
    for (const field of uses) field.setValue(newValue);
  }, event.group);
}
