import { delay } from "../api/backoff";

const EVERY_MS = 2000;
const STILL_MAKING = 202;

/** Asks without leaving the page, which a cut network would replace with the browser's error. */
async function openWhenMade(): Promise<void> {
  for (;;) {
    await delay(EVERY_MS);
    const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (response && response.status !== STILL_MAKING && response.status < 500) break;
  }
  location.reload();
}

void openWhenMade();
