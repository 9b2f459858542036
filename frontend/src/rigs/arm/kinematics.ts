/** Where the arm's parts are for a pose. For drawing only: the engine decides what they touch. */

import type { Pose } from "../../api/types";
import { formatNumber, t } from "../../i18n";
import type { ArmWorld, Joint, Point } from "./world";

export interface ArmPoints {
  shoulder: Point;
  elbow: Point;
  wrist: Point;
  tip: Point;
}

/** In radians. A joint that the pose leaves out is at its initial angle. */
export function jointAngle(joint: Joint, pose: Pose): number {
  return ((pose[joint.id] ?? joint.initialDeg) * Math.PI) / 180;
}

function turned([x, y, z]: Point, joint: Joint, pose: Pose): Point {
  const angle = jointAngle(joint, pose);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  if (joint.axis === "x") return [x, y * cos - z * sin, y * sin + z * cos];
  if (joint.axis === "y") return [x * cos + z * sin, y, z * cos - x * sin];
  return [x * cos - y * sin, x * sin + y * cos, z];
}

export function armPoints({ arm, joints }: ArmWorld, pose: Pose): ArmPoints {
  const endOfLink = (start: Point, length: number, carriers: Joint[]): Point => {
    const link: Point = [length, 0, 0];
    const [x, y, z] = carriers.reduceRight((point, joint) => turned(point, joint, pose), link);
    return [start[0] + x, start[1] + y, start[2] + z];
  };
  const shoulder: Point = [0, arm.shoulderHeight, 0];
  const elbow = endOfLink(shoulder, arm.upperArm, joints.slice(0, -2));
  const wrist = endOfLink(elbow, arm.forearm, joints.slice(0, -1));
  return { shoulder, elbow, wrist, tip: endOfLink(wrist, arm.tool, joints) };
}

/** To the centimetre, and never minus zero. */
export function roundPoint(point: Point): Point {
  return point.map((at) => Math.round(at * 100) / 100 + 0) as Point;
}

export function describePoint(point: Point): string {
  const [x = "", y = "", z = ""] = roundPoint(point).map((at) => formatNumber(at, 2));
  return t("x {x} · y {y} · z {z} m", { x, y, z });
}
