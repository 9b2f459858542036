/** Where things on the beach are drawn, and their signs. Both scenes use it, in `Space`'s units. */

import type { Pose, Refusal } from "../../api/types";
import { t } from "../../i18n";
import { allBars, type Linkage } from "./linkage";
import type { Space } from "./scene/space";
import type { WalkGoal } from "./world";

export const SAIL_RADIUS = 0.55;
export const WALL = { width: 0.5, height: 2.4 };
/** A pile's three logs: across and up, in quarters of its height, which is also their radius. */
export const PILE = [
  [-0.9, 1],
  [0.9, 1],
  [0, 3],
] as const;
/** The mound that holds a pile is level this far from its middle, and ends this far, in heights. */
const [CROWN, SKIRT] = [0.2, 0.65];

interface Place {
  x: number;
  y: number;
}

/** A pile's middle on the sand, and its height. */
export interface Pile extends Place {
  height: number;
}

export function pilesOf(goal: WalkGoal, pose: Pose, scale: number, ground: number): Pile[] {
  return goal.driftwood.map(({ at, height }) => ({
    x: (at - (pose.distance ?? 0)) * scale,
    y: ground,
    height: height * scale,
  }));
}

/** How far a whole leg is drawn raised, so that it steps on and over the piles and not through. */
export function climb(linkage: Linkage, places: Map<string, Place>, piles: Pile[]): number {
  let most = 0;
  for (const { pins } of allBars(linkage)) {
    const [from, to] = pins.map((pin) => places.get(pin));
    if (!from || !to) continue;
    for (const { x, y, height } of piles) {
      // A straight bar is deepest in the mound at one of its own ends or at one of the crown's.
      const corners = [-CROWN, CROWN].map((end) => (x + end * height - from.x) / (to.x - from.x));
      for (const share of [0, 1, ...corners.filter((each) => each > 0 && each < 1)]) {
        const away = Math.abs(from.x + share * (to.x - from.x) - x) / height;
        if (away >= SKIRT) continue;
        const top = y + height * Math.min(1, (SKIRT - away) / (SKIRT - CROWN));
        most = Math.max(most, top - (from.y + share * (to.y - from.y)));
      }
    }
  }
  return most;
}

/** Of the sails' hub above the sand. Where there are overhangs, it rides up with the step. */
export function mastHeight({ low, high, scale }: Space, lift: number): number {
  return (high[1] - low[1] + lift) * scale + 0.2;
}

export function rocksOf({ overhangs = [], reach }: WalkGoal, space: Space) {
  return overhangs.map(({ at, room }) => ({
    at,
    underside: mastHeight(space, room) + SAIL_RADIUS,
    width: 2 * Math.max(reach * space.scale - SAIL_RADIUS, 0.2),
    sign: t("room for lift {room}", { room }),
  }));
}

/** Of the wall's face, along the beach. A knee sticks out a little beyond the feet. */
export function wallAt({ flag, wall = 0, reach }: WalkGoal): number {
  return flag + wall + 1.08 * reach;
}

export function matsOf({ flag, stopWithin, andBack }: WalkGoal): number[] {
  if (!stopWithin) return [];
  return andBack ? [flag, 0] : [flag];
}

/** Where the beast is heading, and the sign that says how far that is. */
export function signpost({ flag }: WalkGoal, { distance = 0, homeward }: Pose) {
  const left = Math.ceil(homeward === 1 ? distance : flag - distance);
  if (homeward === 1)
    return { at: 0, sign: left > 0 ? t("← {left} to home", { left }) : t("Back home") };
  return { at: flag, sign: left > 0 ? t("{left} to the flag →", { left }) : t("Flag") };
}

/** Where a refusal met the beach: along it in the world's units, and above the sand. */
export function faultOf(goal: WalkGoal, pose: Pose, space: Space, refusal: Refusal | null) {
  const { reason, driftwoodAt } = (refusal ?? {}) as { reason?: string; driftwoodAt?: number };
  const here = pose.distance ?? 0;
  if (driftwoodAt) return { at: driftwoodAt, above: 0.35 };
  if (reason === "wall") return { at: wallAt(goal), above: WALL.height / 2 };
  if (reason === "overhang") return { at: here, above: mastHeight(space, pose.lift ?? 0) + 0.3 };
  if (reason === "out-of-air") return { at: here, above: mastHeight(space, 0) - 0.6 };
  return undefined;
}
