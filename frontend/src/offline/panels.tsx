import "./offline.css";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { DownloadButton, UploadButton } from "../workbench/saving/FileButtons";
import { useAttempt } from "../workbench/saving/use-attempt";
import type { WorkerLink } from "./worker-link";

export function Files({ bench }: { bench: Workbench }) {
  const { failure, attempt } = useAttempt();
  return (
    <>
      <fieldset disabled={!bench.isUsable.value}>
        <DownloadButton bench={bench} />
        <UploadButton bench={bench} attempt={attempt} />
      </fieldset>
      {failure && (
        <p class="notice error" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

export function EngineNotice({ link }: { link: WorkerLink }) {
  const failure = link.failure.value;
  if (link.status.value === "online") return null;
  if (!failure) {
    return (
      <label class="notice engine-notice">
        {t("The robot is waking up. You can build while you wait.")}
        <progress max={100} value={link.percent.value} />
      </label>
    );
  }
  return (
    <div class="notice error engine-notice" role="alert">
      {failure.kind === "stalled"
        ? t("The robot took too long to wake up. Your blocks are safe.")
        : t("The robot is not working. Your blocks are safe.")}
      {isOlderThanPyodide() && (
        <strong>
          {t(
            "This practice site needs a newer browser: at least Chrome or Edge 112, Safari or iOS 16.4, or Firefox 115.",
          )}
        </strong>
      )}
      {failure.kind === "broke" && failure.cause && (
        <small>{failure.cause.trim().split("\n").at(-1)}</small>
      )}
      <button type="button" class="button small" onClick={() => link.start()}>
        {t("Try again")}
      </button>
    </div>
  );
}

/** Chrome 111 and Safari 16.4 brought it. The engine is tried all the same, and may well start. */
function isOlderThanPyodide(): boolean {
  return !("resizable" in ArrayBuffer.prototype) && !navigator.userAgent.includes("Firefox/");
}
