import type { PublicChallenge } from "../../api/types";
import { t } from "../../i18n";
import type { Moment } from "../rig";
import { layoutAfter } from "./layout";
import { cordsWorld, describePoint, knotOf, standingAt, thingNames } from "./world";

export function describeScene(challenge: PublicChallenge, { pose, events }: Moment): string {
  const world = cordsWorld(challenge);
  const { bases, held, placed, disturbed } = layoutAfter(world, events);
  const things = world.things.map(({ kind, at, goal }, index) => {
    const thing = `${thingNames()[kind]} ${index + 1}`;
    const now = describePoint(bases[index] ?? standingAt(world, at));
    const place = describePoint(standingAt(world, goal ?? at));
    if (world.isFree) return `${thing}: ${held === index ? t("in the gripper") : now}.`;
    if (held === index) return t("It holds {thing}, which goes to {place}.", { thing, place });
    if (placed.includes(index)) return t("{thing} is tidied away.", { thing });
    return goal || disturbed.includes(index)
      ? t("{thing} is at {now} and goes to {place}.", { thing, now, place })
      : t("{thing} should stay at {place}.", { thing, place });
  });
  if (held !== null) things.unshift(...things.splice(held, 1));
  const gripper = t("The gripper hangs at {place}.", { place: describePoint(knotOf(pose)) });
  return [gripper, ...things].join(" ");
}
