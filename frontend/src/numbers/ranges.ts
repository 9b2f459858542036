export interface Range {
  min: number;
  max: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** False for NaN. */
export function isBetween(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && value >= min && value <= max;
}

export function isWithin(value: unknown, { min, max }: Range): value is number {
  return isBetween(value, min, max);
}
