import "./saving.css";
import { t } from "../../i18n";
import { Icon } from "../ui/Icon";
import type { Workbench } from "../workbench";
import type { Autosave } from "./autosave";
import type { Copies } from "./copies";
import { DownloadButton } from "./FileButtons";
import { useAttempt } from "./use-attempt";
import { detailsOf, titleOf } from "./words";

function stateOf({ waiting, trouble, hasSaved, presence }: Autosave): {
  tone: string;
  text: string;
} {
  if (presence.value === "deleted") return { tone: "error", text: t("Not saved") };
  if (waiting.value.length === 0) {
    return hasSaved.value ? { tone: "success", text: t("Saved") } : { tone: "", text: "" };
  }
  if (trouble.value === null) return { tone: "", text: t("Saving…") };
  if (trouble.value.status === 0) return { tone: "warning", text: t("Offline") };
  return { tone: "error", text: t("Not saved") };
}

export function SaveState({ autosave }: { autosave: Autosave }) {
  const { tone, text } = stateOf(autosave);
  // Not read out on every edit: trouble is announced by its notice.
  return (
    <span
      class={`chip saving-state ${tone}`}
      role="status"
      aria-live="off"
      aria-label={t("Saving")}
    >
      {tone && <Icon name={tone === "success" ? "check" : "warning"} />}
      {text}
    </span>
  );
}

export function TroubleNotice({ bench, autosave }: { bench: Workbench; autosave: Autosave }) {
  const trouble = autosave.trouble.value;
  if (!trouble || autosave.waiting.value.length === 0) return null;
  if (autosave.presence.value !== "here") return null;
  const isKept = autosave.isKeptInBrowser.value;
  return (
    <div class={`notice saving-notice ${trouble.status === 0 && isKept ? "warning" : "error"}`}>
      <span>
        {trouble.message}{" "}
        {isKept
          ? t("Your changes are kept in this browser until they can be sent.")
          : t("This browser cannot keep your changes. Leave this page open, or download them.")}
      </span>
      <DownloadButton bench={bench} />
    </div>
  );
}

export function NewsNotice({ bench, copies }: { bench: Workbench; copies: Copies }) {
  const { failure, attempt } = useAttempt();
  const [other] = copies.news.value;
  if (!other || !bench.isUsable.value) return null;
  const takeOther = async (): Promise<void> => {
    bench.workspace.restore(await copies.blocksOf(other));
    await copies.markSeen();
  };
  return (
    <div class="notice warning saving-notice">
      <span>
        {t("You have two versions of these blocks. Both are kept.")}
        <span class="saving-other">
          {t("The other one:")} {titleOf(other)} · {detailsOf(other)}
        </span>
        {failure}
      </span>
      <button type="button" class="button small" onClick={() => attempt(() => copies.markSeen())}>
        {t("Carry on with these")}
      </button>
      <button type="button" class="button small" onClick={() => attempt(takeOther)}>
        {t("Use the other one")}
      </button>
    </div>
  );
}
