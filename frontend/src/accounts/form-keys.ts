import { newUuid } from "../api/http";

/** A page that Back brings out of the browser's memory is a fresh start, as a reloaded one is. */
export function renewFormKeysOnReturn(): void {
  window.addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    for (const key of document.querySelectorAll<HTMLInputElement>("input[name=form_key]")) {
      key.value = newUuid();
    }
  });
}
