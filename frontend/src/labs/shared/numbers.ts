import { formatNumber, t } from "../../i18n";

export interface Range {
  min: number;
  max: number;
}

export type Reading = { value: number } | { problem: string };

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function isWithin(value: unknown, { min, max }: Range): value is number {
  return typeof value === "number" && value >= min && value <= max;
}

/** In the reader's language, with no padding zeros and no grouping, so that it reads back. */
export function plainNumber(value: number): string {
  const decimalMark = formatNumber(0.5).charAt(1);
  return String(Number(value.toFixed(4))).replace(".", decimalMark);
}

/** Reads what a person typed. A comma and a point are both decimal marks. */
export function readNumber(text: string, range: Range): Reading {
  const typed = text.normalize("NFKC").trim().replace("−", "-").replace(",", ".");
  const limits = { min: plainNumber(range.min), max: plainNumber(range.max) };
  if (!typed) return { problem: t("Type a number from {min} to {max}.", limits) };
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(typed)) {
    return { problem: t("That is not a number. Use {min} to {max}.", limits) };
  }
  const value = Number(typed);
  if (value < 0 && range.min >= 0) {
    return { problem: t("It cannot be negative. Use {min} to {max}.", limits) };
  }
  if (value < range.min) return { problem: t("Too small. Use {min} to {max}.", limits) };
  if (value > range.max) return { problem: t("Too big. Use {min} to {max}.", limits) };
  return { value };
}
