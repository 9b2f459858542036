import "./python.css";
import "./guide.css";
import { useSignal } from "@preact/signals";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Face } from "../editor/saved";
import { t } from "../i18n";
import { Slot } from "../workbench/slots";
import { IconButton } from "../workbench/ui/IconButton";
import type { Workbench } from "../workbench/workbench";
import { loadReference, useLoading } from "./loading";

function ReferenceContents({ bench: { rig, setup } }: { bench: Workbench }) {
  const { value, hasFailed, retry } = useLoading(() => loadReference(rig, setup.challenge));
  if (value) return <value.Reference sections={value.sections} />;
  if (!hasFailed) return <p class="notice">{t("Loading…")}</p>;
  return (
    <div class="notice error row" role="alert">
      {t("The language guide could not be loaded. Check your connection.")}
      <button type="button" class="button small" onClick={retry}>
        {t("Try again")}
      </button>
    </div>
  );
}

function ReferenceButton({ bench }: { bench: Workbench }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isOpen = useSignal(false);
  const isShown = isOpen.value && bench.locks.value.length === 0;
  useEffect(() => (isShown ? dialog.current?.showModal() : dialog.current?.close()), [isShown]);
  const setOpen = (on: boolean) => () => {
    isOpen.value = on;
  };
  const title = t("Language guide");
  return (
    <>
      <IconButton icon="book" label={title} onClick={setOpen(true)} />
      <dialog ref={dialog} class="dialog py-guide" aria-label={title} onClose={setOpen(false)}>
        {isShown && (
          <>
            <header class="row">
              <h2>{title}</h2>
              <button type="button" class="button small" onClick={() => print()}>
                {t("Print this page")}
              </button>
              <button type="button" class="button small" autofocus onClick={setOpen(false)}>
                {t("Close")}
              </button>
            </header>
            <ReferenceContents bench={bench} />
          </>
        )}
      </dialog>
    </>
  );
}

/** Chooses blocks, Python or both, and opens the language guide. */
export function FaceBar({ bench }: { bench: Workbench }) {
  const group = useId();
  const [, redraw] = useState({});
  const faces: [Face, string][] = [
    ["blocks", t("Blocks")],
    ["python", "Python"],
    ["both", t("Both")],
  ];
  const { listing, workspace } = bench;
  const isTurning = listing.awaitsBlocks.value && !listing.obstacle.value;
  const chosen = isTurning ? "blocks" : workspace.face.value;
  return (
    <div class="py-face-bar">
      <fieldset aria-label={t("Show the program as")} disabled={!bench.isUsable.value}>
        {faces.map(([face, label]) => (
          <label key={face} data-face={face}>
            <input
              type="radio"
              name={group}
              checked={face === chosen}
              onChange={() => {
                listing.choose(face);
                // A choice that is refused again changes no state, yet its radio must spring back.
                redraw({});
              }}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <Slot slots={bench.slots} name="tools" />
      <ReferenceButton bench={bench} />
    </div>
  );
}
