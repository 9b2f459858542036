/**
 * The first jam in a turn of the crank, however narrow. Each stretch of the turn is proved clear
 * from bounds on every pin's speed and acceleration there, and a stretch that cannot be is split.
 */

import {
  drivenPins,
  type Mechanism,
  ratioAt,
  STRAIGHT,
  type Step,
  slack,
  solve,
} from "./mechanism";
import { between, cross, dot, minus, size, times } from "./plane";
import type { Point } from "./types";

const FIRST_SPLIT = 180;
const SPLIT = 8;
const FINEST_RAD = 1e-9;
// Bars that stay all but straight for a long way cannot be proved clear. They count as a jam.
const MAX_STRETCHES = 40_000;
const RADIANS = Math.PI / 180;

export interface Jam {
  pin: string;
  crankDeg: number;
  /** Whether the pin's two bars are pulled straight, or folded flat. */
  cause: "stretched" | "folded";
}

/** A pin in the middle of a stretch, and bounds over the whole of it, per radian. */
interface Travel {
  at: Point;
  velocity: Point;
  topSpeed: number;
  topAcceleration: number;
}

interface Stop {
  after: number;
  step: Step;
}

/** Bars that only just come straight jam too. A negative `byDeg` turns clockwise. */
export function firstJam(mechanism: Mechanism, fromDeg = 0, byDeg = 360): Jam | null {
  const start = (fromDeg % 360) * RADIANS;
  const way = byDeg < 0 ? -1 : 1;
  const sweep = Math.min(Math.abs(byDeg), 360) * RADIANS;
  const { stuck } = examine(mechanism, start, 0);
  const found = stuck ? { after: 0, step: stuck } : search(mechanism, start, way, sweep);
  if (!found) return null;
  const { step } = found;
  const crankDeg = fromDeg + (way * found.after) / RADIANS;
  const pins = solve(mechanism, crankDeg);
  const apart = size(minus(pins.get(step.second) ?? [0, 0], pins.get(step.first) ?? [0, 0]));
  const cause = apart > Math.max(step.r1, step.r2) ? "stretched" : "folded";
  return { pin: step.pin, crankDeg, cause };
}

function search(mechanism: Mechanism, start: number, way: number, sweep: number): Stop | null {
  let half = sweep / FIRST_SPLIT / 2;
  let middles = Array.from({ length: FIRST_SPLIT }, (_, n) => (2 * n + 1) * half);
  let budget = MAX_STRETCHES;
  let found: Stop | null = null;
  for (;;) {
    budget -= middles.length;
    const kept: Stop[] = [];
    for (const after of middles) {
      const { stuck, doubted } = examine(mechanism, start + way * after, half);
      const step = doubted ?? stuck;
      if (step) kept.push({ after, step });
      if (!stuck) continue;
      if (!found || after < found.after) found = { after, step: stuck };
      break;
    }
    const [first] = kept;
    if (!first) return found;
    const after = first.after - half;
    if (half < FINEST_RAD && found) return { after, step: found.step };
    if (half < FINEST_RAD || kept.length * SPLIT > budget) return { after, step: first.step };
    half /= SPLIT;
    middles = kept.flatMap((stretch) =>
      Array.from({ length: SPLIT }, (_, n) => stretch.after + (2 * n + 1 - SPLIT) * half),
    );
  }
}

/** The first step that is stuck in the middle of a stretch, and the first not proved clear. */
function examine({ linkage, steps }: Mechanism, radians: number, half: number) {
  const pins = new Map<string, Travel>();
  const radius = linkage.crank.length;
  const velocity: Point = [-radius * Math.sin(radians), radius * Math.cos(radians)];
  for (const [pin, at] of drivenPins(linkage, radians)) {
    if (pin === linkage.crank.pins[1]) {
      pins.set(pin, { at, velocity, topSpeed: radius, topAcceleration: radius });
    } else pins.set(pin, { at, velocity: [0, 0], topSpeed: 0, topAcceleration: 0 });
  }
  let doubted: Step | undefined;
  for (const step of steps) {
    const [p, q] = [pins.get(step.first) as Travel, pins.get(step.second) as Travel];
    const { travel, isClear } = step.rigid
      ? { travel: carried(step.rigid.ratio, p, q, half), isClear: step.rigid.fits }
      : hinged(step, p, q, half);
    if (!isClear) doubted ??= step;
    const isStuck = step.rigid ? !isClear : slack(step, size(minus(q.at, p.at))) <= STRAIGHT;
    if (isStuck) return { stuck: step, doubted };
    pins.set(step.pin, travel);
  }
  return { stuck: undefined, doubted };
}

function carried(ratio: Point, p: Travel, q: Travel, half: number): Travel {
  const velocity = between(p.velocity, q.velocity, ratio);
  const topAcceleration =
    size(minus([1, 0], ratio)) * p.topAcceleration + size(ratio) * q.topAcceleration;
  const topSpeed = size(velocity) + topAcceleration * half;
  return { at: between(p.at, q.at, ratio), velocity, topSpeed, topAcceleration };
}

function hinged(step: Step, p: Travel, q: Travel, half: number) {
  const { r1, r2 } = step;
  const gap = minus(q.at, p.at);
  const distance = size(gap);
  const closing = p.topSpeed + q.topSpeed;
  const pull = p.topAcceleration + q.topAcceleration;
  // Taylor's theorem on the squared distance between the two ends.
  const slope = 2 * dot(gap, minus(q.velocity, p.velocity));
  const spread =
    Math.abs(slope) * half + (closing ** 2 + (distance + closing * half) * pull) * half ** 2;
  const isClear = [-spread, spread].every(
    (change) => slack(step, Math.sqrt(distance ** 2 + change)) > STRAIGHT / 2,
  );

  const at = between(p.at, q.at, ratioAt(step, distance));
  const [u, v] = [minus(at, p.at), minus(at, q.at)];
  // Neither bar changes length, which fixes the velocity along each.
  const velocity = minus(
    times([0, dot(v, q.velocity) / cross(u, v)], u),
    times([0, dot(u, p.velocity) / cross(u, v)], v),
  );
  const cosine = (Math.abs(r1 ** 2 + r2 ** 2 - distance ** 2) + spread) / (2 * r1 * r2);
  const sine = Math.sqrt(1 - cosine ** 2);
  let topSpeed = closing / sine;
  let topAcceleration = 0;
  for (let pass = 0; pass < 2; pass++) {
    const swing = (topSpeed + p.topSpeed) ** 2 / r1 + (topSpeed + q.topSpeed) ** 2 / r2;
    topAcceleration = (pull + swing) / sine;
    topSpeed = Math.min(topSpeed, size(velocity) + topAcceleration * half);
  }
  return { travel: { at, velocity, topSpeed, topAcceleration }, isClear };
}
