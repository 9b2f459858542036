/** Narrows the course to one machine or idea. Cards name theirs in `data-tags`. */

import { tn } from "../i18n";

export function listenToFilter(): void {
  const form = document.querySelector<HTMLFormElement>(".course-filter");
  const status = form?.querySelector("[role=status]");
  if (!form || !status) return;
  const units = [...document.querySelectorAll<HTMLDetailsElement>(".unit")];

  const apply = () => {
    const wanted = [...form.querySelectorAll("select")].map(({ value }) => value).filter(Boolean);
    let found = 0;
    for (const unit of units) {
      const cards = [...unit.querySelectorAll<HTMLElement>("[data-tags]")];
      for (const card of cards) {
        const tags = card.dataset.tags?.split(" ") ?? [];
        card.hidden = !wanted.every((tag) => tags.includes(tag));
      }
      const shown = cards.filter((card) => !card.hidden).length;
      unit.hidden = shown === 0;
      unit.open = wanted.length > 0 || unit.querySelector("[aria-current]") !== null;
      found += shown;
    }
    status.textContent = wanted.length
      ? tn("{count} challenge found", "{count} challenges found", found)
      : "";
  };
  form.hidden = false;
  form.addEventListener("change", apply);
  // The Back button brings the choices back.
  addEventListener("pageshow", () => {
    if ([...form.querySelectorAll("select")].some(({ value }) => value)) apply();
  });
}
