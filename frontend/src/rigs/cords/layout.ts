/** Where the things are, as the engine's events tell it. */

import type { PublicChallenge, RigEvent } from "../../api/types";
import { t } from "../../i18n";
import type { Moment } from "../rig";
import { type CordsWorld, cordsWorld, overlaps, type Point, SIDE, standingAt } from "./world";

export interface Layout {
  /** The middle of each thing's underside. */
  bases: Point[];
  held: number | null;
  placed: number[];
  /** Things that should have been left alone. */
  disturbed: number[];
}

interface Handling extends Pick<Layout, "placed" | "disturbed"> {
  thing: number;
  at?: Point;
}

const EMPTY_GRIP = "empty-grip";

/** The engine tells of them only in a room where they have a cost. */
export function countEmptyGrips(events: readonly RigEvent[]): number {
  return events.filter(({ kind }) => kind === EMPTY_GRIP).length;
}

export function layoutAfter(world: CordsWorld, events: readonly RigEvent[]): Layout {
  const bases = world.things.map(({ at }) => standingAt(world, at));
  let layout: Layout = { bases, held: null, placed: [], disturbed: [] };
  for (const { kind, data } of events) {
    if (kind === EMPTY_GRIP) continue;
    const { thing, at, placed, disturbed } = data as unknown as Handling;
    if (at) bases[thing] = at;
    layout = { bases, held: kind === "grip" ? thing : null, placed, disturbed };
  }
  return world.isFree ? { ...layout, disturbed: [] } : layout;
}

/** Things that share a place are stacked. */
export function tidiedLayout(world: CordsWorld): Layout {
  const bases: Point[] = [];
  for (const { at, goal } of world.things) {
    const [x, y, z] = standingAt(world, goal ?? at);
    bases.push([x, y, z + SIDE * bases.filter((base) => overlaps([x, y], base)).length]);
  }
  const placed = world.things.flatMap(({ goal }, index) => (goal ? [index] : []));
  return { bases, held: null, placed, disturbed: [] };
}

export function explainCompletion(challenge: PublicChallenge, { events }: Moment): string {
  const world = cordsWorld(challenge);
  const { placed, disturbed } = layoutAfter(world, events);
  const tidied = t(
    "Things in their place: {placed}, out of {asked} to tidy plus {wrong} wrongly moved.",
    {
      placed: placed.length,
      asked: world.things.filter(({ goal }) => goal).length,
      wrong: disturbed.length,
    },
  );
  if (!world.emptyGripCost) return tidied;
  const charged = t(
    "Grips that picked nothing up: {count}. Here each one costs {cost} points of completion.",
    { count: countEmptyGrips(events), cost: world.emptyGripCost },
  );
  return `${tidied} ${charged}`;
}
