/** The one reader of typed numbers. A comma and a point are both decimal marks, in any language. */

import { formatNumber, t } from "../i18n";
import type { Range } from "./ranges";

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
// "1.125" is not doubted, since programs are written that way. None ends a fraction with a zero.
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?$/;
const ONE_MARK = /^[^., '’]*[.,]\d*$/;

export type Reading = { value: number } | { problem: string; meanings?: number[] };

function tidy(text: string): string {
  return text
    .replace(/[°º˚]\s*$/, "")
    .replace(/[０-９．，－＋]/g, (wide) => wide.normalize("NFKC"))
    .replace(/。/g, ".")
    .replace(/\s/g, " ")
    .trim()
    .replace(/^[−–—‐]/, "-")
    .replace(/^([+-]) +/, "$1");
}

function withoutGrouping(text: string): string {
  const [, whole, , fraction = ""] = (!ONE_MARK.test(text) && GROUPED.exec(text)) || [];
  return whole ? whole.replace(/[., '’]/g, "") + fraction : text;
}

/** "1,000" is a thousand to one student and one to another. Empty for text that is not like it. */
function meaningsOf(text: string): number[] {
  const typed = tidy(text);
  return DOUBTFUL.test(typed) ? ["", "."].map((mark) => Number(typed.replace(/[.,]/, mark))) : [];
}

/** Reads text such as "−12,5°". NaN unless it is one finite number beyond doubt. */
export function parseNumber(text: string): number {
  const plain = withoutGrouping(tidy(text)).replace(",", ".");
  if (!DECIMAL.test(plain) || meaningsOf(text).length) return Number.NaN;
  const value = Number(plain);
  return Number.isFinite(value) ? value : Number.NaN;
}

/** In the reader's language, and written so that it reads back. */
export function plainNumber(value: number): string {
  const text = String(Number(value.toFixed(4))).replace(".", formatNumber(0.5).charAt(1));
  return DOUBTFUL.test(text) ? `${text}0` : text;
}

/** What to ask about text with two meanings; null for any other. */
export function questionAbout(text: string): string | null {
  const [large, small] = meaningsOf(text).map(plainNumber);
  return large && small ? t("Do you mean {large} or {small}?", { large, small }) : null;
}

/** The number in a box, or what to tell the person who typed it. */
export function readNumber(text: string, range: Range, isWhole = false): Reading {
  const limits = { min: plainNumber(range.min), max: plainNumber(range.max) };
  if (!text.trim()) return { problem: t("Type a number from {min} to {max}.", limits) };
  const question = questionAbout(text);
  if (question) return { problem: question, meanings: meaningsOf(text) };
  const value = parseNumber(text);
  if (Number.isNaN(value)) {
    return { problem: t("That is not a number. Use {min} to {max}.", limits) };
  }
  if (value < 0 && range.min >= 0) {
    return { problem: t("It cannot be negative. Use {min} to {max}.", limits) };
  }
  if (value < range.min) return { problem: t("Too small. Use {min} to {max}.", limits) };
  if (value > range.max) return { problem: t("Too big. Use {min} to {max}.", limits) };
  if (isWhole && !Number.isInteger(value)) return { problem: t("Use a whole number.") };
  return { value };
}
