import { useMemo } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import type { ReadingsProps } from "../rig";
import { jointName, SET_CUTTER } from "./blocks";
import { armPoints, describePoint } from "./kinematics";
import { tallyHair } from "./tally";
import { armWorld, isCutterOn, JOINT_COLOURS, type Joint } from "./world";
import "./Readings.css";

function JointRow({ joint, angle, colour }: { joint: Joint; angle: number; colour?: string }) {
  const share = (angle - joint.minDeg) / (joint.maxDeg - joint.minDeg || 1);
  return (
    <div class="arm-reading">
      <dt>{jointName(joint)}</dt>
      <dd class="arm-range" aria-hidden="true" style={{ "--share": share, "--joint": colour }}>
        <small>{joint.minDeg}</small>
        <span />
        <small>{joint.maxDeg}</small>
      </dd>
      <dd>{formatNumber(angle)}°</dd>
    </div>
  );
}

function Count({ label, count }: { label: string; count: number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{formatNumber(count, 0)}</dd>
    </div>
  );
}

export function Readings({ challenge, moment: { pose, events } }: ReadingsProps) {
  const world = armWorld(challenge);
  const hair = useMemo(() => tallyHair(challenge, events), [challenge, events]);
  return (
    <div class="arm-readings">
      <dl class="arm-joints">
        {world.joints.map((joint, at) => (
          <JointRow
            key={joint.id}
            joint={joint}
            angle={pose[joint.id] ?? joint.initialDeg}
            colour={JOINT_COLOURS[at]}
          />
        ))}
        <div class="arm-reading">
          <dt>{t("Tip")}</dt>
          <dd class="arm-tip">{describePoint(armPoints(world, pose).tip)}</dd>
        </div>
        {challenge.blocks.includes(SET_CUTTER) && (
          <div class="arm-reading">
            <dt>{t("Cutter")}</dt>
            <dd class="arm-tip">{isCutterOn(world, pose) ? t("on") : t("off")}</dd>
          </div>
        )}
      </dl>
      <dl class="arm-hair">
        <Count label={t("Hair cut")} count={hair.rightlyCut + hair.wronglyCut} />
        {!challenge.freePlay && <Count label={t("Still to cut")} count={hair.stillToCut} />}
        {!challenge.freePlay && <Count label={t("Wrongly cut")} count={hair.wronglyCut} />}
      </dl>
    </div>
  );
}
