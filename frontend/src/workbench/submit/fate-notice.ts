import "./fate-notice.css";
import { t } from "../../i18n";
import type { Fate, WaitingSubmission } from "./waiting";

const TONES = { sent: "success", waiting: "warning", refused: "error" };
const GOOD_NEWS_MS = 15_000;

function describe({ title }: WaitingSubmission, fate: Fate): string {
  if (fate.kind === "sent")
    return t("Your program for “{title}” has now been submitted.", { title });
  const words =
    fate.kind === "waiting"
      ? t("Your program for “{title}” is still waiting to be submitted.", { title })
      : t("Your program for “{title}” could not be submitted.", { title });
  return `${words} ${fate.reason}`;
}

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  className: string,
) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** Says, on any page, what became of a Submit that an earlier page left behind. */
export function showFate(submission: WaitingSubmission, fate: Fate): void {
  const corner =
    document.querySelector(".fate-notices") ?? add(document.body, "div", "fate-notices");
  const id = `fate-${submission.id}`;
  document.getElementById(id)?.remove();
  const notice = add(corner, "div", `notice ${TONES[fate.kind]}`);
  Object.assign(notice, { id, role: "alert" });
  add(notice, "span", "").textContent = describe(submission, fate);
  const close = add(notice, "button", "button small");
  close.textContent = t("Close");
  close.onclick = () => notice.remove();
  if (fate.kind === "sent") setTimeout(() => notice.remove(), GOOD_NEWS_MS);
}
