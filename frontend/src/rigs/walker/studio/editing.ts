/** Changes to a world that keep its ranges and its leg in step. */

import { allBars, dimensions, LIMITS, type Linkage, resized } from "../linkage";
import type { Adjustable, WalkerWorld } from "../world";

const tidy = (value: number) => Number(value.toPrecision(3));

export function smallest(linkage: Linkage, name: string): number {
  return allBars(linkage).some(({ id }) => id === name) ? LIMITS.minLength : -LIMITS.maxLength;
}

export function usualRange(linkage: Linkage, id: string): Adjustable {
  const size = dimensions(linkage).get(id) ?? 0;
  const play = Math.max(Math.abs(size) / 4, linkage.crank.length / 4);
  const min = Math.max(tidy(size - play), smallest(linkage, id));
  return { id, min, max: Math.min(tidy(size + play), LIMITS.maxLength) };
}

/** The bar's range grows to hold its new length. */
export function withLength(world: WalkerWorld, id: string, length: number): WalkerWorld {
  const adjustable = world.adjustable.map((bar) =>
    bar.id === id ? { id, min: Math.min(bar.min, length), max: Math.max(bar.max, length) } : bar,
  );
  return { ...world, linkage: resized(world.linkage, { [id]: length }), adjustable };
}

/** Another leg. The old one's target and ranges would mean nothing on it. */
export function withLinkage(world: WalkerWorld, linkage: Linkage): WalkerWorld {
  const { goal } = world;
  return {
    ...world,
    linkage,
    adjustable: [usualRange(linkage, linkage.crank.id)],
    goal: goal.kind === "trace" ? { ...goal, path: [] } : goal,
    barSpeedPerSec: Math.max(tidy(linkage.crank.length / 1.5), LIMITS.minLength),
  };
}
