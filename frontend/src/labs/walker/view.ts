/** Fits a leg, over its whole turn, into the drawing. */

import { type Analysis, type Point, solve } from "../../rigs/walker/linkage";
import { anglesBetween, type Swing } from "./reach";

export interface View {
  /** Pixels for each unit of length. */
  scale: number;
  place(point: Point): Point;
}

const MARGIN = { side: 26, top: 30, bottom: 26 };

/** Points that bound everything the leg sweeps through. */
export function sweptPoints({ mechanism }: Analysis, swing: Swing | null = null): Point[] {
  const angles = anglesBetween(swing?.from ?? 0, swing?.to ?? 360, 60);
  return angles.flatMap((deg) => [...solve(mechanism, deg).values()]);
}

export function viewOf(points: Point[], width: number, height: number): View {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(
    Math.max(width - 2 * MARGIN.side, 1) / (right - left),
    Math.max(height - MARGIN.top - MARGIN.bottom, 1) / (high - low),
  );
  const middle = (height + MARGIN.top - MARGIN.bottom) / 2;
  return {
    scale,
    place: ([x, y]) => [
      width / 2 + (x - (left + right) / 2) * scale,
      middle - (y - (low + high) / 2) * scale,
    ],
  };
}

export function pointList(view: View, points: readonly Point[]): string {
  return points.map((point) => view.place(point).map((at) => at.toFixed(1))).join(" ");
}
