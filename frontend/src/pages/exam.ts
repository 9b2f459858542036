// Keeps the teacher's page of a test current, without touching what they are typing.
import "../assignments/assignments.css";
import { t } from "../i18n";

const EVERY_MS = 3000;

const phaseIn = (page: Document) => page.getElementById("exam")?.dataset.phase;
let isLeaving = false;

async function refresh(): Promise<void> {
  const response = await fetch(location.pathname, { redirect: "error" });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (isLeaving || !phaseIn(fresh)) return;
  if (phaseIn(fresh) !== phaseIn(document)) return location.replace(location.pathname);
  for (const part of fresh.querySelectorAll("[data-live]")) {
    document.getElementById(part.id)?.replaceChildren(...part.childNodes);
  }
}

async function keepFresh(): Promise<void> {
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(keepFresh, EVERY_MS);
}

function hasUnsavedSettings(): boolean {
  const boxes = document.querySelectorAll<HTMLInputElement>("#exam-settings .field input");
  return [...boxes].some((box) => box.value !== box.defaultValue);
}

addEventListener("submit", (event) => {
  const button = event.submitter as HTMLButtonElement | null;
  const question = button?.dataset.confirm;
  if (button?.value === "start" && hasUnsavedSettings()) {
    event.preventDefault();
    alert(t("Save your settings first."));
  } else if (question && !confirm(question)) event.preventDefault();
  isLeaving = !event.defaultPrevented;
});
setTimeout(keepFresh, EVERY_MS);
