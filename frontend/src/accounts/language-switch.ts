import { csrfToken } from "../api/http";

/** Becoming a visitor, or signing in from another tab, changes the token that the page came with. */
export function keepSwitchCurrent(): void {
  const token = document.querySelector<HTMLInputElement>(".language [name=csrfmiddlewaretoken]");
  token?.form?.addEventListener("submit", () => {
    token.value = csrfToken();
  });
}
