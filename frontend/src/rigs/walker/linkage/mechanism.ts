/** Placing the pins in turn, each where two circles meet. */

import { between, minus, plus, size } from "./plane";
import { allBars, type Linkage, type Point } from "./types";

/** Two bars this close to a straight line, as a share of their summed length, are straight. */
export const STRAIGHT = 1e-9;

export type Pins = Map<string, Point>;

/** `pin` lies `r1` from `first` and `r2` from `second`. */
export interface Step {
  pin: string;
  first: string;
  second: string;
  r1: number;
  r2: number;
  /** 1 on the left, -1 on the right. */
  side: number;
  /** Set if `first` and `second` are on one link, so that the triangle never changes shape. */
  rigid?: { ratio: Point; fits: boolean };
}

export interface Mechanism {
  linkage: Linkage;
  steps: Step[];
  /** Pins that never come to hang from two placed ones. */
  unplaced: string[];
  /** Whether the crank alone places every pin, with no bar to spare. */
  isDetermined: boolean;
}

/** How far the bars are from stretching or folding straight, as a share of their length. */
export function slack({ r1, r2 }: Step, distance: number): number {
  return Math.min(r1 + r2 - distance, distance - Math.abs(r1 - r2)) / (r1 + r2);
}

/** (pin - first) / (second - first). Bars that cannot meet come out straight. */
export function ratioAt({ r1, r2, side }: Step, distance: number): Point {
  const squared = Math.max(distance ** 2, 1e-30);
  const along = (r1 ** 2 - r2 ** 2 + squared) / (2 * squared);
  return [along, side * Math.sqrt(Math.max(r1 ** 2 / squared - along ** 2, 0))];
}

export function mechanismOf(linkage: Linkage): Mechanism {
  const frame: Pins = new Map(linkage.fixed.map((pin) => [pin.id, [pin.x, pin.y]]));
  const placed = new Set([...frame.keys(), linkage.crank.pins[1]]);
  // Each link's pins, in coordinates of its own.
  const links = [frame];
  for (const { pins, length } of allBars(linkage)) {
    links.push(new Map<string, Point>().set(pins[0], [0, 0]).set(pins[1], [length, 0]));
  }
  const steps: Step[] = [];
  for (let step = nextStep(linkage, placed); step; step = nextStep(linkage, placed)) {
    joinLink(step, links);
    steps.push(step);
    placed.add(step.pin);
  }
  const unplaced = linkage.free.map((pin) => pin.id).filter((pin) => !placed.has(pin));
  const isDetermined = unplaced.length === 0 && linkage.bars.length === 2 * steps.length;
  return { linkage, steps, unplaced, isDetermined };
}

function nextStep(linkage: Linkage, placed: Set<string>): Step | null {
  for (const { id, side } of linkage.free) {
    if (placed.has(id)) continue;
    const holds = new Map<string, number>();
    for (const { pins, length } of linkage.bars) {
      const other = pins[0] === id ? pins[1] : pins[0];
      if (pins.includes(id) && placed.has(other) && !holds.has(other)) holds.set(other, length);
    }
    const [a, b] = holds;
    if (!a || !b) continue;
    return {
      pin: id,
      first: a[0],
      second: b[0],
      r1: a[1],
      r2: b[1],
      side: side === "left" ? 1 : -1,
    };
  }
  return null;
}

function joinLink(step: Step, links: Pins[]): void {
  for (const link of links) {
    const [p, q] = [link.get(step.first), link.get(step.second)];
    if (!p || !q) continue;
    const span = size(minus(q, p));
    const [along, across] = ratioAt(step, span);
    const spare = slack(step, span);
    step.rigid = {
      ratio: [along, spare <= STRAIGHT ? 0 : across],
      fits: span > STRAIGHT * (step.r1 + step.r2) && spare >= -STRAIGHT,
    };
    link.set(step.pin, between(p, q, step.rigid.ratio));
    return;
  }
}

/** The fixed pins and the crank's. */
export function drivenPins({ fixed, crank }: Linkage, radians: number): Pins {
  const pins: Pins = new Map(fixed.map((pin) => [pin.id, [pin.x, pin.y]]));
  const arm: Point = [crank.length * Math.cos(radians), crank.length * Math.sin(radians)];
  return pins.set(crank.pins[1], plus(pins.get(crank.pins[0]) ?? [0, 0], arm));
}

/**
 * The pins at one angle, never NaN. A pin that cannot be placed is left out, with those that
 * hang from it. For a mechanism with no jam, every pin is there.
 */
export function solve(mechanism: Mechanism, crankDeg: number): Pins {
  const pins = drivenPins(mechanism.linkage, ((crankDeg % 360) * Math.PI) / 180);
  for (const step of mechanism.steps) {
    const [p, q] = [pins.get(step.first), pins.get(step.second)];
    if (!p || !q) continue;
    const distance = size(minus(q, p));
    const fits = step.rigid?.fits ?? (distance > 0 && slack(step, distance) >= 0);
    if (fits) pins.set(step.pin, between(p, q, step.rigid?.ratio ?? ratioAt(step, distance)));
  }
  return pins;
}
