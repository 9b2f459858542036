import type { CopySummary } from "../../api/types";
import { t, tn } from "../../i18n";

export function titleOf(copy: CopySummary): string {
  return {
    named: copy.name,
    history: whenOf(copy),
    conflict: t("From another tab or computer"),
    visitor: t("From before you signed in"),
  }[copy.kind];
}

function whenOf({ savedAt }: CopySummary): string {
  const date = new Date(savedAt);
  const language = document.documentElement.lang;
  if (date.toDateString() !== new Date().toDateString()) {
    return date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  }
  return t("Today, {time}", { time: date.toLocaleTimeString(language, { timeStyle: "short" }) });
}

export function detailsOf(copy: CopySummary): string {
  const size = tn("{count} block", "{count} blocks", copy.blockCount);
  return copy.kind === "history" ? size : `${size} · ${whenOf(copy)}`;
}
