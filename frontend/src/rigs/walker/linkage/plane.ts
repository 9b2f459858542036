import type { Point } from "./types";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const size = (a: Point): number => Math.sqrt(dot(a, a));

/** The product of two complex numbers. */
export function times(a: Point, b: Point): Point {
  return [a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]];
}

/** The point that stands to `from` and `to` as `ratio` does to (0, 0) and (1, 0). */
export function between(from: Point, to: Point, ratio: Point): Point {
  return plus(from, times(ratio, minus(to, from)));
}
