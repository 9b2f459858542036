import type { PublicChallenge } from "../../api/types";
import { formatNumber, t } from "../../i18n";
import type { Moment } from "../rig";
import { drawing } from "./happenings";
import type { Point } from "./linkage";
import { walkerWorld } from "./world";

function sizeOf(path: Point[]): { wide: string; high: string } {
  const span = (values: number[]) => formatNumber(Math.max(...values) - Math.min(...values));
  return { wide: span(path.map(([x]) => x)), high: span(path.map(([, y]) => y)) };
}

export function describeScene(challenge: PublicChallenge, { pose, events }: Moment): string {
  const { goal, linkage } = walkerWorld(challenge);
  const sentences = [
    t("The crank is at {crank}°, and the foot at x {x}, y {y}.", {
      crank: formatNumber(pose.crank ?? 0),
      x: formatNumber(pose[`${linkage.foot}.x`] ?? 0),
      y: formatNumber(pose[`${linkage.foot}.y`] ?? 0),
    }),
  ];
  if (goal.kind === "trace") {
    const drawn = drawing(events);
    if (goal.path.length > 0) {
      sentences.push(t("The path to draw is {wide} wide and {high} high.", sizeOf(goal.path)));
    }
    sentences.push(
      drawn.length > 1
        ? t("The foot's drawing is {wide} wide and {high} high.", sizeOf(drawn))
        : t("The foot has drawn nothing yet."),
    );
    return sentences.join(" ");
  }
  const distance = pose.distance ?? 0;
  sentences.push(
    t("The beast has come {distance}, and has {left} to go.", {
      distance: formatNumber(distance),
      left: formatNumber(Math.max(0, goal.flag - distance)),
    }),
    ...goal.driftwood
      .filter(({ at }) => at > distance)
      .map(({ at, height }) => t("A log of height {height} lies at {at}.", { height, at })),
    ...(goal.overhangs ?? [])
      .filter(({ at }) => at > distance)
      .map(({ at, room }) => t("An overhang at {at} has room for a lift of {room}.", { at, room })),
  );
  if (goal.air) sentences.push(t("It has {air} air left.", { air: formatNumber(pose.air ?? 0) }));
  if (pose.homeward === 1) sentences.push(t("It has reached the flag, and must now go home."));
  if (goal.stopWithin && distance > goal.flag) {
    sentences.push(t("It is {past} past the flag.", { past: formatNumber(distance - goal.flag) }));
  }
  return sentences.join(" ");
}
