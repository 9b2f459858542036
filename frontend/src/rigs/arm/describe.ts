import type { PublicChallenge } from "../../api/types";
import { formatNumber, t } from "../../i18n";
import type { Moment } from "../rig";
import { armPoints, describePoint } from "./kinematics";
import { tallyHair } from "./tally";
import { armWorld, isCutterOn } from "./world";

export function describeScene(challenge: PublicChallenge, { pose, events }: Moment): string {
  const world = armWorld(challenge);
  const { rightlyCut, stillToCut, wronglyCut } = tallyHair(challenge, events);
  return [
    t("The scissors are at {tip}. The middle of the head is at {head}.", {
      tip: describePoint(armPoints(world, pose).tip),
      head: describePoint(world.head.center),
    }),
    isCutterOn(world, pose)
      ? t("The scissors are switched on.")
      : t("The scissors are switched off."),
    challenge.freePlay
      ? `${t("Hair cut")}: ${formatNumber(rightlyCut, 0)}.`
      : t("Bits of hair: {done} done, {left} left to do, {wrong} cut by mistake.", {
          done: formatNumber(rightlyCut, 0),
          left: formatNumber(stillToCut, 0),
          wrong: formatNumber(wronglyCut, 0),
        }),
  ].join(" ");
}
