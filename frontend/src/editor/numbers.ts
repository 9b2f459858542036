const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

function tidy(text: string): string {
  return text
    .replace(/[°º˚]\s*$/, "")
    .replace(/[０-９．，－]/g, (wide) => wide.normalize("NFKC"))
    .trim()
    .replace(/^[−–—‐]/, "-")
    .replace(/^([+-])\s+/, "$1");
}

/** "1,000" is a thousand to one student and one to another, so it is never guessed. */
export function hasAmbiguousComma(text: string): boolean {
  return THOUSANDS.test(tidy(text));
}

/** Reads what a student typed, such as "−12,5°". NaN if it is not one finite number. */
export function parseNumber(text: string): number {
  const plain = tidy(text).replace(",", ".");
  if (!DECIMAL.test(plain) || hasAmbiguousComma(text)) return Number.NaN;
  const value = Number(plain);
  return Number.isFinite(value) ? value : Number.NaN;
}

/** False for NaN. */
export function isBetween(value: unknown, min: number, max: number): boolean {
  return typeof value === "number" && value >= min && value <= max;
}
