/** Marks the course page with this browser's stars, as a server does with a person's. */

import { render } from "preact";
import { t } from "../i18n";
import { Stars } from "../workbench/ui/Stars";
import { bestStars, lastTried } from "./stars";

const all = <T extends HTMLElement>(selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<T>(selector),
];
const starsOf = (card: HTMLElement) => bestStars(card.dataset.slug ?? "");

function markUnit(unit: HTMLElement): void {
  const cards = all("[data-slug]", unit);
  const marks = all(".unit-marks > span", unit);
  for (const [place, card] of cards.entries()) {
    marks[place]?.style.setProperty("--stars", String(starsOf(card)));
    const shown = card.querySelector("[data-stars]");
    if (shown && starsOf(card) > 0) render(<Stars count={starsOf(card)} />, shown);
  }
  const done = t("{done} of {count} done", {
    done: cards.filter(starsOf).length,
    count: cards.length,
  });
  unit.querySelector(".unit-done")?.replaceChildren(done);
}

function pointTo(next: HTMLAnchorElement): void {
  for (const card of all("[data-slug]")) card.ariaCurrent = card === next ? "step" : null;
  const units = all<HTMLDetailsElement>(".unit");
  for (const unit of units) unit.open = unit.contains(next);
  const title = next.querySelector("h4")?.textContent ?? "";
  for (const link of all<HTMLAnchorElement>(".welcome .button")) {
    link.href = next.href;
    link.textContent = t("Carry on: {title}", { title });
  }
  const number = units.findIndex((unit) => unit.open) + 1;
  const place = t("Unit {number} of {count}", { number, count: units.length });
  document.querySelector(".welcome-place")?.replaceChildren(place);
  const pictures = next.querySelector(".before-after")?.cloneNode(true);
  if (pictures) document.querySelector(".welcome .before-after")?.replaceWith(pictures);
}

export function showProgress(): void {
  for (const unit of all(".unit")) markUnit(unit);
  const cards = all<HTMLAnchorElement>(".unit [data-slug]");
  const last = cards.findIndex((card) => card.dataset.slug === lastTried());
  if (last < 0 && !cards.some(starsOf)) return;
  const onward = [...cards.slice(Math.max(last, 0)), ...cards];
  const next = onward.find((card) => !starsOf(card)) ?? onward.find((card) => starsOf(card) < 3);
  if (next) pointTo(next);
}
