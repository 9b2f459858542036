import type { PublicChallenge } from "../../api/types";
import type { BlockKind } from "../../editor/block-kind";
import { isBetween } from "../../editor/numbers";
import { t } from "../../i18n";
import { armWorld, type Joint } from "./world";

export const SET_JOINT_ANGLE = "set-joint-angle";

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

export function armBlocks(challenge: PublicChallenge): BlockKind[] {
  const { joints } = armWorld(challenge);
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
  ];
}
