/** Where to draw the pins that the solver cannot place. No verdict or figure comes from here. */

import {
  type Linkage,
  type Mechanism,
  mechanismOf,
  type Pins,
  type Point,
  pinIds,
  solve,
} from "../../rigs/walker/linkage";
import { minus, plus, size } from "../../rigs/walker/linkage/plane";

/** How a leg last stood. */
export interface Sketch {
  crankDeg: number;
  pins: Pins;
}

const SETTLING_PASSES = 300;

export function distance(pins: Pins, a: string, b: string): number {
  return size(minus(pins.get(a) ?? [0, 0], pins.get(b) ?? [0, 0]));
}

export function sketchOf(linkage: Linkage): Sketch {
  return { crankDeg: 0, pins: solve(mechanismOf(linkage), 0) };
}

/** Every pin: solved where it can be, and otherwise near where the sketch has it. */
export function poseOf(mechanism: Mechanism, crankDeg: number, sketch: Sketch): Pins {
  const { linkage } = mechanism;
  const pins = solve(mechanism, crankDeg);
  const missing = pinIds(linkage).filter((pin) => !pins.has(pin));
  const isSketched = missing.every((pin) => sketch.pins.has(pin));
  const reach = 3 * linkage.crank.length;
  for (const [n, pin] of missing.entries()) {
    pins.set(pin, sketch.pins.get(pin) ?? [reach * Math.cos(n + 1), -reach * (n + 1)]);
  }
  if (missing.length > 0 && !(mechanism.isDetermined && isSketched)) {
    settle(linkage, pins, missing);
  }
  return pins;
}

/** Lets loose pins follow their bars, so that each bar is drawn at its length. */
function settle({ bars }: Linkage, pins: Pins, loose: string[]): void {
  for (let pass = 0; pass < SETTLING_PASSES; pass++) {
    for (const { pins: ends, length } of bars) {
      for (const [pin = "", other = ""] of [ends, ends.toReversed()]) {
        const [at, anchor] = [pins.get(pin), pins.get(other)];
        if (!at || !anchor || !loose.includes(pin)) continue;
        const [dx, dy] = minus(anchor, at);
        const apart = Math.hypot(dx, dy);
        if (apart < 1e-9) continue;
        const share = (apart - length) / apart / 2;
        const nudge: Point = [dx * share, dy * share];
        pins.set(pin, plus(at, nudge));
      }
    }
  }
}
