// Keeps a laptop's address, and the count of devices that have reached it, current.
import "../accounts/classes.css";
import "../accounts/cards.css";
import "../accounts/connect.css";
import { delay } from "../api/backoff";

const EVERY_MS = 2000;

async function refresh(): Promise<void> {
  const response = await fetch(location.pathname).catch(() => null);
  const text = await response?.text().catch(() => "");
  document.getElementById("connect-stopped")?.toggleAttribute("hidden", Boolean(text));
  const fresh = new DOMParser().parseFromString(text ?? "", "text/html");
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(part.id);
    // Left alone when the same, so that a selection stays and a screen reader is quiet.
    if (shown && !shown.isEqualNode(part)) shown.replaceChildren(...part.childNodes);
  }
}

async function keepFresh(): Promise<void> {
  for (;;) {
    await delay(EVERY_MS);
    if (!document.hidden) await refresh();
  }
}

// The page may be on a projector, and its address may hold the administrator's link.
history.replaceState(null, "", location.pathname);
void keepFresh();
