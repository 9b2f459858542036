import "./pause-cover.css";
import { element } from "../design/element";
import { t } from "../i18n";
import { isPaused } from "./desk";

function cover(): () => void {
  const dialog = element("dialog", { className: "pause-cover", ariaLabel: t("Eyes on me") });
  dialog.append(
    element("div", { className: "pause-eyes" }),
    element("h2", { textContent: t("Eyes on me") }),
    element("p", { textContent: t("Look at your teacher. Your work will be right here.") }),
  );
  dialog.setAttribute("closedby", "none");
  // For browsers that let Escape close any dialog.
  dialog.onclose = () => dialog.showModal();
  document.body.append(dialog);
  dialog.showModal();
  return () => {
    dialog.onclose = null;
    dialog.close();
    dialog.remove();
  };
}

/** A modal dialog, because that alone lies above the page's own dialogs and makes the rest inert. */
export function coverWhilePaused(): void {
  let uncover: (() => void) | null = null;
  isPaused.subscribe((on) => {
    uncover?.();
    uncover = on ? cover() : null;
  });
}
