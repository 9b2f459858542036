/**
 * How four ceiling cords share a load: simulator/rigs/cords/tension.py, which explains the closed
 * form, solved here so that a drag is smooth. Z is up, in metres and newtons.
 */
import { closestSplit, type Vector } from "./closest-split";

export const GRAVITY = 9.81;
export const SLACK_N = 3;
export const CORDS = ["A", "B", "C", "D"] as const;

export interface Setup {
  width: number;
  depth: number;
  ceiling: number;
  mass: number;
  limit: number;
}

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** One figure for each of the cords A to D. */
export type Four = readonly [number, number, number, number];
export type Warning = "slack" | "overload" | "cannot-balance";

export interface Solution {
  lengths: Four;
  /** Of the splits that balance with no cord pushing, the one of least norm. */
  tensions: readonly number[];
  /** The force that `tensions` leaves unbalanced. It is 0 anywhere inside the room. */
  leftover: number;
  /** The balancing split with the lowest peak, if anything balances. */
  best: readonly number[] | null;
  /** The least force left unbalanced when no cord may pass the limit either. */
  shortfall: number;
  warnings: Warning[];
}

export function anchorsOf({ width, depth, ceiling: z }: Setup): Point[] {
  return [
    { x: 0, y: 0, z },
    { x: width, y: 0, z },
    { x: width, y: depth, z },
    { x: 0, y: depth, z },
  ];
}

/** Everything about one position, inside the room or not. It must not be on an anchor. */
export function solve(at: Point, setup: Setup): Solution {
  const { width, depth, ceiling, mass, limit } = setup;
  const lengths = cordLengths(at, setup);
  const directions = anchorsOf(setup).map(({ x, y, z }, cord): Vector => {
    const length = lengths[cord] ?? 1;
    return [(x - at.x) / length, (y - at.y) / length, (z - at.z) / length];
  });
  const isInside = at.x >= 0 && at.x <= width && at.y >= 0 && at.y <= depth && at.z < ceiling;
  const { tensions, missing: leftover } = isInside
    ? { tensions: shownSplit(at, setup), missing: 0 }
    : closestSplit(directions, mass * GRAVITY);
  const best = leftover ? null : isInside ? bestSplit(at, setup) : tensions;
  const holds = best !== null && Math.max(...best) <= limit;
  const warnings: Warning[] = [];
  if (Math.min(...tensions) < SLACK_N) warnings.push("slack");
  if (Math.max(...tensions) > limit) warnings.push("overload");
  if (!holds) warnings.push("cannot-balance");
  const shortfall = holds ? 0 : closestSplit(directions, mass * GRAVITY, limit).missing;
  return { lengths, tensions, leftover, best, shortfall, warnings };
}

/** The tensions at a point inside the room and below its ceiling. */
export function shownSplit(at: Point, setup: Setup): Four {
  const lengths = cordLengths(at, setup);
  const [a, b, c, d] = lengths;
  const [u, v] = [at.x / setup.width, at.y / setup.depth];
  const leastNorm = (b * b * u + d * d * v - a * a * (1 - u - v)) / (a * a + b * b + c * c + d * d);
  return split(leastNorm, at, lengths, setup);
}

function bestSplit(at: Point, setup: Setup): Four {
  const lengths = cordLengths(at, setup);
  const [a, b, c, d] = lengths;
  const [u, v] = [at.x / setup.width, at.y / setup.depth];
  // A and C rise as B and D fall. The peak is lowest where a rising cord has passed both of those.
  const passesBoth = (length: number, pull: number) =>
    Math.max((b * u - pull) / (b + length), (d * v - pull) / (d + length));
  return split(Math.min(passesBoth(a, a * (1 - u - v)), passesBoth(c, 0)), at, lengths, setup);
}

/** Tensions with C's share of the weight as near to `wanted` as leaves no cord pushing. */
function split(wanted: number, at: Point, [a, b, c, d]: Four, setup: Setup): Four {
  const [u, v] = [at.x / setup.width, at.y / setup.depth];
  const share = Math.min(Math.max(wanted, 0, u + v - 1), u, v);
  const weightPerDrop = (setup.mass * GRAVITY) / (setup.ceiling - at.z);
  return [
    weightPerDrop * Math.max(0, 1 - u - v + share) * a,
    weightPerDrop * (u - share) * b,
    weightPerDrop * share * c,
    weightPerDrop * (v - share) * d,
  ];
}

function cordLengths({ x, y, z }: Point, { width, depth, ceiling }: Setup): Four {
  const [left, right] = [x ** 2, (width - x) ** 2];
  const [front, back] = [y ** 2, (depth - y) ** 2];
  const drop = (ceiling - z) ** 2;
  return [
    Math.sqrt(left + front + drop),
    Math.sqrt(right + front + drop),
    Math.sqrt(right + back + drop),
    Math.sqrt(left + back + drop),
  ];
}
