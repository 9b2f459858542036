import type { PublicChallenge } from "../../api/types";
import type { BlockKind } from "../../editor/block-kind";
import { sensor } from "../../editor/sensors";
import { t } from "../../i18n";
import { isBetween } from "../../numbers/ranges";
import { armPoints, roundPoint } from "./kinematics";
import { armWorld, type Joint } from "./world";

export const SET_JOINT_ANGLE = "set-joint-angle";
export const TURN_JOINT = "turn-joint";
export const SET_CUTTER = "set-cutter";
export const MOVE_TOOL = "move-tool";

const FURTHEST = 100;

/** The usual names are translated. A name that a challenge's author made up is shown as written. */
export function jointName({ name }: Joint): string {
  const usual = new Map([
    ["Base Yaw", t("Base Yaw")],
    ["Shoulder Roll", t("Shoulder Roll")],
    ["Shoulder", t("Shoulder")],
    ["Elbow", t("Elbow")],
    ["Wrist", t("Wrist")],
  ]);
  return usual.get(name) ?? name;
}

/** Says what is allowed, or null if `angle` is. */
export function angleAdvice(joint: Joint, angle: unknown): string | null {
  if (isBetween(angle, joint.minDeg, joint.maxDeg)) return null;
  const values = { joint: jointName(joint), min: joint.minDeg, max: joint.maxDeg };
  return t("{joint} goes from {min}° to {max}°.", values);
}

function turnAdvice(joint: Joint, turn: unknown): string | null {
  const most = Number((joint.maxDeg - joint.minDeg).toFixed(9));
  if (isBetween(turn, -most, most)) return null;
  return t("{joint} can turn by {most}° at most, either way.", { joint: jointName(joint), most });
}

export function armBlocks(challenge: PublicChallenge): BlockKind[] {
  const world = armWorld(challenge);
  const { joints } = world;
  const [x, y, z] = roundPoint(armPoints(world, {}).tip);
  const options = joints.map((joint) => ({ label: jointName(joint), value: joint.id }));
  return [
    {
      type: SET_JOINT_ANGLE,
      label: t("set {jointId} to {angleDeg} °"),
      tooltip: t("Turn one joint until it is at this angle."),
      category: "motion",
      fields: { jointId: { kind: "choice", options }, angleDeg: { kind: "number", initial: 0 } },
      check({ jointId, angleDeg }) {
        const joint = joints.find(({ id }) => id === jointId);
        return joint ? angleAdvice(joint, angleDeg) : null;
      },
    },
    {
      type: TURN_JOINT,
      label: t("turn {jointId} by {byDeg} °"),
      tooltip: t("Turn one joint on from where it is now. A minus number turns it the other way."),
      category: "motion",
      fields: { jointId: { kind: "choice", options }, byDeg: { kind: "number", initial: 10 } },
      check({ jointId, byDeg }) {
        const joint = joints.find(({ id }) => id === jointId);
        return joint ? turnAdvice(joint, byDeg) : null;
      },
    },
    {
      type: MOVE_TOOL,
      label: t("move to x {x} y {y} z {z}"),
      tooltip: t("Move the cutter to this point, in metres. The robot works out the angles."),
      category: "motion",
      fields: {
        x: { kind: "number", initial: x },
        y: { kind: "number", initial: y },
        z: { kind: "number", initial: z },
      },
      check: (point) =>
        [point.x, point.y, point.z].every((at) => isBetween(at, -FURTHEST, FURTHEST))
          ? null
          : t("x, y and z go from {min} to {max} metres.", { min: -FURTHEST, max: FURTHEST }),
    },
    {
      type: SET_CUTTER,
      label: t("switch cutter {on}"),
      tooltip: t("The scissors cut only while the cutter is on."),
      category: "tool",
      fields: {
        on: {
          kind: "choice",
          options: [
            { label: t("off"), value: false },
            { label: t("on"), value: true },
          ],
        },
      },
    },
  ];
}

export function armSensors(challenge: PublicChallenge): BlockKind[] {
  const { joints } = armWorld(challenge);
  return [
    sensor("head_distance", {
      label: t("distance to head"),
      tooltip: t("From the cutter to the nearest point of the head, in metres."),
    }),
    sensor("hair_distance", {
      label: t("distance to hair"),
      tooltip: t("From the cutter to the nearest hair, in metres. 99 if none is left."),
    }),
    sensor("hair_cut", {
      label: t("hair cut so far"),
      tooltip: t("How many pieces of hair have been cut."),
    }),
    sensor("joint_angle", {
      label: t("angle of {which}"),
      tooltip: t("Where this joint is now, in degrees."),
      options: joints.map((joint) => ({ label: jointName(joint), value: joint.id })),
    }),
    ...["x", "y", "z"].map((axis) =>
      sensor(`tool_${axis}`, {
        label: t("cutter {axis}", { axis }),
        tooltip: t("Where the cutter is now, in metres."),
      }),
    ),
  ];
}
