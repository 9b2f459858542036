const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

/** Reads the page again, less and less often, for as long as the server marks this part busy. */
export async function refreshWhileBusy(id: string): Promise<void> {
  let wait = FIRST_WAIT_MS;
  while (document.getElementById(id)?.hasAttribute("data-busy")) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    wait = Math.min(wait * 1.3, LONGEST_WAIT_MS);
    if (document.hidden) continue;
    // A failure leaves what is shown, and the next round tries again.
    const html = await fetch(location.pathname).then(textOf, () => "");
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(id);
    if (fresh) show(fresh);
  }
}

function textOf(answer: Response): Promise<string> | string {
  return answer.ok ? answer.text().catch(() => "") : "";
}

function show(fresh: HTMLElement): void {
  const shown = document.getElementById(fresh.id);
  // Replacing the same words would only lose a screen reader its place.
  if (!shown || shown.textContent === fresh.textContent) return;
  const focused = document.activeElement?.id;
  shown.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus();
}
