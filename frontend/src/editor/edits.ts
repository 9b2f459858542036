import * as Blockly from "blockly/core";

/** Runs `action` with no events, so that it is neither an edit nor a step to undo. */
export function silently(action: () => void): void {
  Blockly.Events.disable();
  try {
    action();
  } finally {
    Blockly.Events.enable();
  }
}

/** One step to undo. With `group`, it joins the step that an event was part of. */
export function asOneEdit<T>(action: () => T, group?: string): T {
  const before = Blockly.Events.getGroup();
  Blockly.Events.setGroup(group || true);
  try {
    return action();
  } finally {
    Blockly.Events.setGroup(before);
  }
}
