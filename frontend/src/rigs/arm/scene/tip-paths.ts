import { Vector3 } from "three";
import type { Stroke } from "../../../api/types";
import { armPoints } from "../kinematics";
import type { ArmWorld } from "../world";

const DEGREES_PER_STEP = 4;
const STEP_BUDGET = 3000;

/** The tip's arc for each stroke that moves it. Very many strokes get coarser arcs. */
export function tipPaths(world: ArmWorld, strokes: readonly Stroke[]): Vector3[][] {
  const mostSteps = Math.max(6, Math.floor(STEP_BUDGET / strokes.length));
  return strokes.flatMap(({ start, end }) => {
    const moves = world.joints.map(({ id, initialDeg }) => {
      const from = start[id] ?? initialDeg;
      return { id, from, by: (end[id] ?? initialDeg) - from };
    });
    const travel = Math.max(...moves.map(({ by }) => Math.abs(by)));
    const steps = Math.min(Math.ceil(travel / DEGREES_PER_STEP), mostSteps);
    if (steps === 0) return [];
    const path = Array.from({ length: steps + 1 }, (_, step) => {
      const pose = Object.fromEntries(
        moves.map(({ id, from, by }) => [id, from + (by * step) / steps]),
      );
      return new Vector3(...armPoints(world, pose).tip);
    });
    // A joint can spin the tool about the tip without moving it.
    return path.some((point) => point.distanceTo(path[0] ?? point) > 1e-4) ? [path] : [];
  });
}
