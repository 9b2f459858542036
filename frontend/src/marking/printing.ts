import { t } from "../i18n";

/** Each report's picture is a request of its own, so printing waits until they have all come. */
export function printWhenDrawn(button: HTMLButtonElement, status: HTMLElement): void {
  const pictures = [...document.querySelectorAll<HTMLImageElement>(".report img")];
  function update(): void {
    const coming = pictures.filter((picture) => !picture.complete).length;
    const hasFailed = pictures.some((picture) => picture.complete && !picture.naturalWidth);
    button.disabled = coming > 0;
    if (coming) status.textContent = t("Pictures still to draw: {count}", { count: coming });
    else status.textContent = hasFailed ? t("A picture is missing. Load the page again.") : "";
  }
  for (const picture of pictures) {
    picture.addEventListener("load", update);
    picture.addEventListener("error", update);
  }
  update();
  button.addEventListener("click", () => window.print());
}
