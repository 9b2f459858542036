import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { CopySummary } from "../../api/types";
import { t } from "../../i18n";
import type { Workbench } from "../workbench";
import type { Copies } from "./copies";
import { DownloadButton, DownloadPythonButton, UploadButton } from "./FileButtons";
import { useAttempt } from "./use-attempt";
import { detailsOf, titleOf } from "./words";

interface Props {
  bench: Workbench;
  copies: Copies;
  /** Whether Download and Upload are in the dialog. */
  hasFiles?: boolean;
}

interface RowProps {
  copy: CopySummary;
  restore(copy: CopySummary): void;
  remove?(copy: CopySummary): void;
}

function CopyRow({ copy, restore, remove }: RowProps) {
  const isAsking = useSignal(false);
  const askOrRemove = (): void => {
    if (isAsking.value) remove?.(copy);
    isAsking.value = !isAsking.value;
  };
  const about = `saving-copy-${copy.id}`;
  return (
    <li>
      <span id={about}>
        <strong>{titleOf(copy)}</strong> <span class="muted">{detailsOf(copy)}</span>
      </span>
      {remove && (
        <button
          type="button"
          class={`button small ${isAsking.value ? "danger" : "quiet"}`}
          aria-describedby={about}
          onClick={askOrRemove}
        >
          {isAsking.value ? t("Delete for good?") : t("Delete")}
        </button>
      )}
      <button
        type="button"
        class="button small"
        aria-describedby={about}
        onClick={() => restore(copy)}
      >
        {t("Restore")}
      </button>
    </li>
  );
}

function Contents({ bench, copies, hasFiles, close }: Props & { close(): void }) {
  const { failure, attempt } = useAttempt();
  const items = useSignal<CopySummary[] | null>(null);
  const name = useSignal("");
  const refresh = async (): Promise<void> => {
    items.value = await copies.list();
  };
  useEffect(() => {
    void attempt(async () => {
      const listed = await copies.list();
      // A copy may have been made meanwhile.
      items.value ??= listed;
    }, "list");
  }, []);

  const thenClose = (action: () => Promise<void>, kind: string) =>
    attempt(() => action().then(close), kind);
  const upload = (read: () => Promise<void>) => thenClose(read, "upload");
  const restore = (copy: CopySummary) =>
    thenClose(async () => bench.workspace.restore(await copies.blocksOf(copy)), "restore");
  const remove = (copy: CopySummary) =>
    attempt(() => copies.remove(copy).then(refresh), `remove ${copy.id}`);
  const make = (event: Event): void => {
    event.preventDefault();
    void attempt(async () => {
      items.value = await copies.make(name.value, bench.workspace.save());
      name.value = "";
    }, "make");
  };
  const kept = items.value?.filter((copy) => copy.kind !== "history");
  const history = items.value?.filter((copy) => copy.kind === "history");
  return (
    <div class="stack">
      <div class="row spread">
        <h2>{t("Copies and history")}</h2>
        <button type="button" class="button small" onClick={close}>
          {t("Close")}
        </button>
      </div>
      {failure && (
        <p class="notice error" role="alert">
          {failure}
        </p>
      )}
      <section aria-label={t("Copies")}>
        <form class="field" onSubmit={make}>
          <label for="saving-name">{t("Name a copy of your blocks")}</label>
          <div class="row">
            <input
              id="saving-name"
              required
              maxLength={60}
              autocomplete="off"
              value={name.value}
              onInput={(event) => {
                name.value = event.currentTarget.value;
              }}
            />
            <button type="submit" class="button primary">
              {t("Save a copy")}
            </button>
          </div>
        </form>
        <ul class="saving-list">
          {kept?.map((copy) => (
            <CopyRow key={copy.id} copy={copy} restore={restore} remove={remove} />
          ))}
        </ul>
      </section>
      <section aria-label={t("History")}>
        <h3>{t("History")}</h3>
        <p class="muted">
          {history?.length === 0
            ? t("Earlier blocks will show up here as you work.")
            : t("Restoring is safe: the blocks you have now go into the history.")}
        </p>
        <ul class="saving-list">
          {history?.map((copy) => (
            <CopyRow key={copy.id} copy={copy} restore={restore} />
          ))}
        </ul>
      </section>
      {hasFiles && (
        <section class="row spread" aria-label={t("As a file")}>
          <h3>{t("As a file")}</h3>
          <div class="row">
            <DownloadButton bench={bench} />
            <DownloadPythonButton bench={bench} />
            <UploadButton bench={bench} attempt={upload} />
          </div>
        </section>
      )}
    </div>
  );
}

export function CopiesButton({ bench, copies, hasFiles }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isOpen = useSignal(false);
  const isShown = isOpen.value && bench.isUsable.value;
  useEffect(() => (isShown ? dialog.current?.showModal() : dialog.current?.close()), [isShown]);
  const setOpen = (on: boolean) => () => {
    isOpen.value = on;
  };
  return (
    <>
      <button
        type="button"
        class="button small"
        disabled={!bench.isUsable.value}
        title={hasFiles ? t("Copies, history, download and upload") : t("Copies and history")}
        onClick={setOpen(true)}
      >
        {t("Copies")}
      </button>
      <dialog
        ref={dialog}
        class="dialog saving-dialog"
        aria-label={t("Copies and history")}
        onClose={setOpen(false)}
      >
        {isShown && (
          <Contents bench={bench} copies={copies} hasFiles={hasFiles} close={setOpen(false)} />
        )}
      </dialog>
    </>
  );
}
