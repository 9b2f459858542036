import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";

const MAX_STEPS = 100;

interface Steps<World> {
  past: World[];
  future: World[];
}

// A page edits one draft, and its history outlives the World step.
const history = signal<Steps<unknown>>({ past: [], future: [] });

/** Undo and redo for a world editor: make edits through `change`, and show `buttons`. */
export function useHistory<World>(world: World, onChange: (world: World) => void) {
  const { past, future } = history.value as Steps<World>;
  const go = (to: World | undefined, steps: Steps<World>) => {
    if (to === undefined) return;
    history.value = steps;
    onChange(to);
  };
  const change = (to: World) => go(to, { past: [...past, world].slice(-MAX_STEPS), future: [] });
  const undo = () => go(past.at(-1), { past: past.slice(0, -1), future: [world, ...future] });
  const redo = () => go(future[0], { past: [...past, world], future: future.slice(1) });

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
