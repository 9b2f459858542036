import "./Header.css";
import { t } from "../../i18n";
import { Slot } from "../slots";
import { WorkLabel } from "../teaching/work";
import type { Workbench } from "../workbench";
import { Icon } from "./Icon";
import { Prose } from "./Prose";
import { ShortcutList } from "./ShortcutList";

function Connection({ bench }: { bench: Workbench }) {
  const status = bench.link.status.value;
  const { tone, text } = {
    connecting: { tone: "", text: t("Connecting…") },
    online: { tone: "success", text: t("Connected") },
    reconnecting: { tone: "warning", text: t("Connection lost. Reconnecting…") },
    denied: { tone: "error", text: t("No access. Reload the page.") },
  }[status];
  return (
    <span class={`chip wb-connection ${tone}`} role="status" aria-label={t("Connection")}>
      {tone && <Icon name={status === "online" ? "check" : "warning"} />}
      <span>{text}</span>
    </span>
  );
}

export function Header({ bench }: { bench: Workbench }) {
  const { title, briefHtml } = bench.setup.challenge;
  return (
    <header class="wb-header">
      <h1 title={title}>{title}</h1>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long brief scrolls by keyboard */}
      <section class="wb-brief" aria-label={t("Brief")} tabIndex={0}>
        <WorkLabel work={bench.setup.challenge.work} />
        <Prose html={briefHtml} />
      </section>
      <div class="wb-header-end">
        <Slot slots={bench.slots} name="header" />
        <Connection bench={bench} />
        <ShortcutList bench={bench} />
      </div>
    </header>
  );
}
