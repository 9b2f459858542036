/** In a narrow window the site's links drop from a button. Escape or a click elsewhere shuts them. */
export function enableMenu(): void {
  const button = document.querySelector<HTMLElement>(".menu-button");
  if (!button) return;
  const isOpen = () => button.getAttribute("aria-expanded") === "true";
  const show = (open: boolean) => button.setAttribute("aria-expanded", String(open));
  const shutFromOutside = ({ target }: Event) => {
    if (isOpen() && !(target as Element).closest(".menu-button, #site-menu")) show(false);
  };
  button.addEventListener("click", () => show(!isOpen()));
  document.getElementById("site-menu")?.addEventListener("click", () => show(false));
  document.addEventListener("pointerdown", shutFromOutside, true);
  document.addEventListener("focusin", shutFromOutside);
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    show(false);
    button.focus();
  });
}
