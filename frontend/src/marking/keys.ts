import { t } from "../i18n";
import type { Desk } from "./desk";

export function keyList(hasRubric: boolean): [keys: string, does: string][] {
  const levels: [string, string][] = hasRubric ? [["1–4", t("level")]] : [];
  return [
    ...levels,
    ["C", t("comment")],
    ["W S", t("block or line")],
    ["A D", t("history")],
    ["P", t("play")],
    ["N", t("done, next")],
    ["K J", t("student")],
  ];
}

/** Plain letters, which work only while nothing is being typed. */
export function listenForKeys(desk: Desk, play: () => void): () => void {
  const actions: Record<string, () => void> = {
    j: () => desk.moveStudent(1),
    k: () => desk.moveStudent(-1),
    d: () => desk.moveStep(1),
    a: () => desk.moveStep(-1),
    s: () => desk.movePlace(1),
    w: () => desk.movePlace(-1),
    n: () => desk.finish(),
    p: play,
    c: () => document.getElementById("remark-box")?.focus(),
  };
  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (target.matches("[data-phrase]") && /^Arrow(Up|Down)$/.test(event.key)) {
      const stops = [...document.querySelectorAll<HTMLElement>("#remark-box, [data-phrase]")];
      stops[stops.indexOf(target as HTMLElement) + (event.key === "ArrowUp" ? -1 : 1)]?.focus();
      event.preventDefault();
    }
    const isTyping = target.matches("textarea, select, [data-phrase]");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = /^[1-9]$/.test(event.key)
      ? () => desk.choose(desk.criterion.value, Number(event.key) - 1)
      : actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    // Blockly has letters of its own.
    event.stopPropagation();
    if (!event.repeat || "ws".includes(event.key)) action();
  }
  document.addEventListener("keydown", onKey, true);
  return () => document.removeEventListener("keydown", onKey, true);
}
