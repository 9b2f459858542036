import "./ShortcutList.css";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { actionsOf } from "../actions";
import { setShortcuts, shortcutsAreOn } from "../shortcuts";
import type { Workbench } from "../workbench";
import { IconButton } from "./IconButton";

function Keys({ rows }: { rows: string[][] }) {
  return (
    <dl class="wb-keys">
      {rows.map(([keys, meaning]) => (
        <div key={keys}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ShortcutList({ bench }: { bench: Workbench }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = t("Keyboard shortcuts");
  return (
    <>
      <IconButton icon="keyboard" label={title} onClick={() => dialog.current?.showModal()} />
      <dialog ref={dialog} class="dialog" aria-label={title}>
        <form method="dialog" class="stack">
          <h2>{title}</h2>
          <Keys rows={actionsOf(bench).map((one) => [one.keys, `${one.label}: ${one.help}`])} />
          <label class="row">
            <input
              type="checkbox"
              checked={shortcutsAreOn.value}
              onChange={(event) => setShortcuts(event.currentTarget.checked)}
            />
            {t("Use these shortcuts")}
          </label>
          <h3>{t("Among the blocks")}</h3>
          <Keys
            rows={[
              ["← ↑ ↓ →", t("Go from block to block")],
              ["Enter", t("Change a value, or put a block down")],
              ["T", t("Go to the toolbox")],
              ["M", t("Pick up a block to move it")],
              ["Delete", t("Remove a block")],
              ...(bench.stepper.value ? [["F9", t("Add or remove a breakpoint")]] : []),
            ]}
          />
          <button type="submit" class="button primary">
            {t("Close")}
          </button>
        </form>
      </dialog>
    </>
  );
}
