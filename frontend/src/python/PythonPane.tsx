import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { Workbench } from "../workbench/workbench";
import { loadCodeEditor, loadReference, useLoading } from "./loading";

/** Stays mounted once it has been opened, so that Undo outlasts a look at the blocks. */
export function PythonPane({ bench }: { bench: Workbench }) {
  const { listing, rig, setup, isUsable } = bench;
  const host = useRef<HTMLDivElement>(null);
  const { value, hasFailed, retry } = useLoading(() =>
    Promise.all([loadCodeEditor(), loadReference(rig, setup.challenge)]),
  );
  useEffect(() => {
    if (!value || !host.current) return;
    const [{ openCodeEditor }, { sections }] = value;
    const run = (): void => {
      if (isUsable.peek() && bench.link.status.peek() === "online") bench.start("run");
    };
    const entries = sections.flatMap((section) => section.entries);
    return openCodeEditor(host.current, { listing, entries, isUsable, run });
  }, [value]);
  return (
    <div class="py-pane">
      {hasFailed && (
        <div class="notice error row" role="alert">
          {t("The Python editor could not be loaded. Your program is safe.")}
          <button type="button" class="button small" onClick={retry}>
            {t("Try again")}
          </button>
        </div>
      )}
      {!value && !hasFailed && <p class="notice">{t("Loading…")}</p>}
      {!value && <pre class="py-plain">{listing.text.value}</pre>}
      <div key="host" ref={host} class="py-host" hidden={!value} />
    </div>
  );
}

/** Why one face is waiting for the other. */
export function FaceNotices({ bench: { listing, workspace, link } }: { bench: Workbench }) {
  if (workspace.face.value === "blocks" || workspace.phase.value !== "ready") return null;
  const obstacle = listing.obstacle.value;
  if (obstacle && listing.awaitsBlocks.value) {
    return (
      <div class="notice warning saving-notice">
        <span>
          {t("This cannot become blocks until line {line} is fixed. Your text is kept.", {
            line: obstacle.line ?? 1,
          })}
        </span>
        <button
          type="button"
          class="button small"
          title={t("Undo brings your text back")}
          onClick={() => workspace.backToBlocks()}
        >
          {t("Go back to my last blocks")}
        </button>
      </div>
    );
  }
  if (link.status.value === "online" || listing.answer.value) return null;
  return (
    <p class="notice warning">
      {listing.text.value === null
        ? t("Your blocks will turn into Python once the robot is connected.")
        : t("You can keep typing. Your text is checked once the robot is connected.")}
    </p>
  );
}
