import { signal } from "@preact/signals";
import { actionsOf } from "./actions";
import type { Workbench } from "./workbench";

const SETTING = "rigroom.shortcuts";
const TYPING = [
  "input:not([type=range], [type=checkbox], [type=radio])",
  "textarea, select, [contenteditable], dialog",
  ".blocklyWidgetDiv, .blocklyDropDownDiv",
].join();

function readSetting(): boolean {
  try {
    return localStorage.getItem(SETTING) !== "off";
  } catch {
    return true;
  }
}

/** One-letter shortcuts get in the way of speech input, so they can be turned off. */
export const shortcutsAreOn = signal(readSetting());

export function setShortcuts(on: boolean): void {
  shortcutsAreOn.value = on;
  try {
    localStorage.setItem(SETTING, on ? "on" : "off");
  } catch {
    // The choice still holds until the page is closed.
  }
}

/** The key as `Action.keys` spells it, or null for a press that is not ours. */
export function keysOf(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  if (event.repeat || event.isComposing) return null;
  // On a keyboard with no Latin letters, go by the key's place.
  const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  return `${event.shiftKey ? "Shift+" : ""}${key.toUpperCase()}`;
}

export function listenForShortcuts(bench: Workbench): () => void {
  const listener = (event: KeyboardEvent): void => {
    if (!shortcutsAreOn.peek() || event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.closest(TYPING)) return;
    const keys = keysOf(event);
    const action = actionsOf(bench).find((candidate) => candidate.keys === keys);
    if (!action?.isEnabled) return;
    event.preventDefault();
    action.act();
  };
  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}
