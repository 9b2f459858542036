/** Keeps a student's home page true by asking the server to draw it again. */

import { RequestError, request } from "../api/http";
import { workChanges } from "../wall/desk";

/** Covers a lost message, and a network that blocks websockets. */
const AT_LEAST_EVERY_MS = 60_000;

async function drawnNow(): Promise<HTMLElement | null> {
  try {
    const response = await fetch(location.pathname, { redirect: "error" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.getElementById("my-work");
  } catch {
    return null;
  }
}

function replaceContent(home: HTMLElement, fresh: HTMLElement): void {
  const focused = home.contains(document.activeElement) ? document.activeElement : null;
  home.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  const controls = [...home.querySelectorAll<HTMLElement>("a, button")];
  const isSame = (control: HTMLElement): boolean =>
    control.className === focused.className &&
    control.getAttribute("href") === focused.getAttribute("href");
  controls.find(isSame)?.focus({ preventScroll: true });
}

export function keepHomeFresh(home: HTMLElement): void {
  let drawn = home.innerHTML;
  let asked = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wait(changesIn: string | undefined): void {
    clearTimeout(timer);
    timer = setTimeout(refresh, Math.min(Number(changesIn ?? Infinity) + 250, AT_LEAST_EVERY_MS));
  }

  async function refresh(): Promise<void> {
    if (document.hidden) return;
    const turn = ++asked;
    wait(undefined);
    const fresh = await drawnNow();
    // Someone else may have signed in on this browser.
    if (!fresh || turn !== asked || fresh.dataset.person !== home.dataset.person) return;
    wait(fresh.dataset.changesIn);
    if (fresh.innerHTML === drawn) return;
    drawn = fresh.innerHTML;
    replaceContent(home, fresh);
  }

  home.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-mark-read]");
    if (!button) return;
    try {
      await request("POST", "comments/read", { ids: button.dataset.markRead?.trim().split(" ") });
      await refresh();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      button.nextElementSibling?.classList.add("errorlist");
      button.nextElementSibling?.replaceChildren(error.message);
    }
  });
  document.addEventListener("visibilitychange", refresh);
  wait(home.dataset.changesIn);
  workChanges.subscribe((count) => {
    if (count > 0) void refresh();
  });
}
