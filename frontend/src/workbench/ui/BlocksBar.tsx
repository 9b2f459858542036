import "./BlocksBar.css";
import { t, tn } from "../../i18n";
import { FaceNotices } from "../../python/PythonPane";
import { showsStarter } from "../starter";
import { WorkNotice } from "../teaching/work";
import type { Workbench } from "../workbench";
import { IconButton } from "./IconButton";

export function BlocksBar({ bench }: { bench: Workbench }) {
  const { workspace } = bench;
  const { Status } = workspace.store;
  return (
    <div class="wb-blocks-bar">
      <fieldset disabled={!bench.isUsable.value}>
        <IconButton icon="undo" label={t("Undo")} onClick={() => bench.undo()} />
        <IconButton icon="redo" label={t("Redo")} onClick={() => bench.redo()} />
        <button
          type="button"
          class="button small"
          title={t("Undo brings your own blocks back")}
          onClick={() => workspace.backToStarter()}
        >
          {t("Back to the starter")}
        </button>
      </fieldset>
      <Status bench={bench} />
    </div>
  );
}

function LoadFailure({ bench: { workspace } }: { bench: Workbench }) {
  return (
    <div class="notice error" role="alert">
      <p>{t("Your saved blocks could not be opened. They have not been changed.")}</p>
      <div class="row">
        <button type="button" class="button small" onClick={() => workspace.load()}>
          {t("Try again")}
        </button>
        {workspace.store.setAside && (
          <button type="button" class="button small" onClick={() => workspace.startAnew()}>
            {t("Keep that copy and start again")}
          </button>
        )}
      </div>
    </div>
  );
}

export function BlocksNotices({ bench }: { bench: Workbench }) {
  const phase = bench.workspace.phase.value;
  const { Notices } = bench.workspace.store;
  const loose = bench.workspace.looseBlockCount.value;
  return (
    <div class="wb-blocks-notices" aria-live="polite">
      {phase === "loading" && <p class="notice">{t("Opening your blocks…")}</p>}
      {phase === "failed" && <LoadFailure bench={bench} />}
      {Notices && <Notices bench={bench} />}
      <FaceNotices bench={bench} />
      {showsStarter(bench) && <WorkNotice work={bench.setup.challenge.work} />}
      {loose > 0 && bench.workspace.face.value !== "python" && (
        <p class="notice warning">
          {tn(
            "{count} loose block will not run. Snap it under the start block.",
            "{count} loose blocks will not run. Snap them under the start block.",
            loose,
          )}
        </p>
      )}
    </div>
  );
}
