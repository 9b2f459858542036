/** The solids that an arm with `selfCollision` keeps clear of, as the engine has them. */

import type { ArmWorld, Point } from "./world";

export interface Capsule {
  start: Point;
  end: Point;
  radius: number;
}

/** The head sits behind the shoulder, where the arm does not swing. */
export function robotHeadCentre({ arm }: Pick<ArmWorld, "arm">): Point {
  return [-0.7 - arm.jointRadius * 1.6, arm.shoulderHeight + 0.62, 0];
}

export function fixedCapsules({ arm }: Pick<ArmWorld, "arm">, floorY: number) {
  const unit = Math.max(arm.jointRadius, arm.linkRadius);
  const shoulder: Point = [0, arm.shoulderHeight, 0];
  const top = arm.shoulderHeight - 3.65 * unit;
  const face = robotHeadCentre({ arm });
  return {
    shoulder: { start: shoulder, end: shoulder, radius: 1.6 * arm.jointRadius },
    column: { start: [0, Math.min(floorY, top), 0], end: [0, top, 0], radius: 2 * unit },
    "robot-neck": { start: [-1.5 * unit, top, 0], end: face, radius: 0.07 },
    "robot-head": { start: face, end: face, radius: 0.5 },
  } satisfies Record<string, Capsule>;
}
