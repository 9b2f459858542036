// Keeps the progress of a teacher's long jobs current, by reading the page again.
import { delay } from "../api/backoff";

const EVERY_MS = 2000;

/** Null if the server cannot be reached just now. */
async function readAgain(): Promise<Document | null> {
  const response = await fetch(location.href).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => null) : null;
  return text === null ? null : new DOMParser().parseFromString(text, "text/html");
}

function update(shown: Element, fresh: Element | null): void {
  const [bar, freshBar] = [shown.querySelector("progress"), fresh?.querySelector("progress")];
  if (!fresh) shown.remove();
  // Replacing the words each time would have a screen reader say them each time.
  else if (fresh.textContent !== shown.textContent) shown.replaceWith(fresh);
  else if (bar && freshBar) bar.value = freshBar.value;
}

async function follow(): Promise<void> {
  while (document.querySelector(".job progress")) {
    await delay(EVERY_MS);
    const page = document.hidden ? null : await readAgain();
    if (!page) continue;
    for (const job of document.querySelectorAll(".job")) update(job, page.getElementById(job.id));
  }
}

void follow();
