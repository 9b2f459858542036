/** What a foot's path says about how the leg walks. */

import { type Mechanism, solve } from "./mechanism";
import type { Point } from "./types";

export const SAMPLES = 3600;
/** The foot is down within this share of its lift. */
export const STANCE_BAND = 0.1;

export interface Gait {
  minX: number;
  maxX: number;
  minY: number;
  maxY: number;
  stride: number;
  lift: number;
  stanceFraction: number;
  stanceLength: number;
  /** Mean horizontal speed of a foot that is down, per radian of crank. */
  stanceSpeed: number;
  /** The same with a sign: how fast the body goes along +X as the crank turns anticlockwise. */
  pace: number;
  /** Standard deviation of the foot's height in stance, over the stance's length. 0 is flat. */
  flatness: number;
}

/** At even steps of one turn from 0°. Angles at which the foot cannot be placed are left out. */
export function footPath(mechanism: Mechanism, samples = SAMPLES): Point[] {
  const path: Point[] = [];
  for (let n = 0; n < samples; n++) {
    const foot = solve(mechanism, n * (360 / samples)).get(mechanism.linkage.foot);
    if (foot) path.push(foot);
  }
  return path;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;
const range = (values: number[]) => [Math.min(...values), Math.max(...values)] as const;

function heightsOverStance(path: readonly Point[]): number[] {
  const [low, high] = range(path.map(([, y]) => y));
  return path.map(([, y]) => y - (low + STANCE_BAND * (high - low) + 1e-9));
}

/** Whether the foot is down at each point of a whole turn's path. */
export function isDown(path: readonly Point[]): boolean[] {
  return heightsOverStance(path).map((height) => height <= 0);
}

/** Each step along the path, cut to where the foot is down. */
function stanceSteps(path: readonly Point[]) {
  const heights = heightsOverStance(path);
  return path.flatMap(([x], n) => {
    const next = (n + 1) % path.length;
    const [before, after] = [heights[n] ?? 0, heights[next] ?? 0];
    if (before > 0 && after > 0) return [];
    const crossing = before / (before - after);
    const [enters, leaves] = [before > 0 ? crossing : 0, after > 0 ? crossing : 1];
    const change = (path[next]?.[0] ?? x) - x;
    return { from: x + enters * change, to: x + leaves * change, share: leaves - enters };
  });
}

export function measureGait(path: readonly Point[]): Gait {
  const [minX, maxX] = range(path.map(([x]) => x));
  const [minY, maxY] = range(path.map(([, y]) => y));
  const steps = stanceSteps(path);
  const stanceFraction = sum(steps.map((step) => step.share)) / path.length;
  const radians = 2 * Math.PI * stanceFraction;
  const slides = steps.map(({ from, to }) => to - from);
  const [back, front] = range(steps.flatMap(({ from, to }) => [from, to]));
  const down = isDown(path);
  const heights = path.filter((_, n) => down[n]).map(([, y]) => y);
  const level = mean(heights);
  const deviation = Math.sqrt(mean(heights.map((y) => (y - level) ** 2)));
  return {
    minX,
    maxX,
    minY,
    maxY,
    stride: maxX - minX,
    lift: maxY - minY,
    stanceFraction,
    stanceLength: front - back,
    stanceSpeed: sum(slides.map(Math.abs)) / radians,
    pace: -sum(slides) / radians,
    flatness: front - back > 1e-9 ? deviation / (front - back) : 0,
  };
}

export interface Footfalls {
  /** For each leg, whether its foot is down at each point of the path. */
  legs: boolean[][];
  fewest: number;
  most: number;
}

/** Leg k of `legs` runs k / `legs` of a turn ahead of the first. */
export function feetDown(path: readonly Point[], legs: number): Footfalls {
  const down = isDown(path);
  const rows = Array.from({ length: legs }, (_, leg) => {
    const ahead = Math.floor((leg * down.length) / legs);
    return [...down.slice(ahead), ...down.slice(0, ahead)];
  });
  const [fewest, most] = range(down.map((_, n) => rows.filter((row) => row[n]).length));
  return { legs: rows, fewest, most };
}
