import { formatNumber, t } from "../../i18n";
import type { Cord } from "./state";

export const metres = (value: number) => t("{value} m", { value: formatNumber(value, 2) });
export const percent = (share: number) => t("{value}%", { value: formatNumber(100 * share, 0) });

export function newtons(force: number): string {
  // Rounded first, so that two sums for 245.25 N cannot show as 245.2 and 245.3.
  const value = Number(force.toPrecision(10));
  return value < 10_000
    ? t("{value} N", { value: formatNumber(value) })
    : t("{value} kN", { value: formatNumber(value / 1000) });
}

export function conditionOf(cord: Cord): string {
  return { slack: t("slack"), taut: "", overloaded: t("overloaded") }[cord.condition];
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat(document.documentElement.lang || "en").format(names);
}
