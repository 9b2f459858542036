import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { t } from "../i18n";

const MAX_STEPS = 100;

/** Puts things back as they were when it was made. */
type Restore = () => void;

/** Records every world as it now is, since an edit to the first reaches the others. */
export const Snapshot = createContext<() => Restore>(() => () => {});

// A page edits one draft, and its history outlives the World step.
const history = signal<{ past: Restore[]; future: Restore[] }>({ past: [], future: [] });

/** Call before a change that Undo should take back. */
export function remember(restore: Restore): void {
  history.value = { past: [...history.peek().past, restore].slice(-MAX_STEPS), future: [] };
}

/** Undo and redo for a world editor: make edits through `change`, and show `buttons`. */
export function useHistory<World>(onChange: (world: World) => void) {
  const snapshot = useContext(Snapshot);
  const { past, future } = history.value;
  const go = (restore: Restore | undefined, steps: typeof history.value) => {
    if (!restore) return;
    history.value = steps;
    restore();
  };
  const change = (to: World) => {
    remember(snapshot());
    onChange(to);
  };
  const undo = () => go(past.at(-1), { past: past.slice(0, -1), future: [snapshot(), ...future] });
  const redo = () => go(future[0], { past: [...past, snapshot()], future: future.slice(1) });

  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isUndoKey || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const buttons = (
    <>
      <button type="button" class="button small" aria-disabled={!past.length} onClick={undo}>
        {t("Undo")}
      </button>
      <button type="button" class="button small" aria-disabled={!future.length} onClick={redo}>
        {t("Redo")}
      </button>
    </>
  );
  return { change, buttons };
}
