import { formatNumber, t } from "../../i18n";
import type { Rig } from "../rig";
import { walkerBlocks, walkerSensors } from "./blocks";
import { describeScene } from "./describe";
import { preview } from "./happenings";
import { Legend } from "./Legend";
import { Poser } from "./Poser";
import { Readings } from "./Readings";
import { imaginedPose, lengthsOf, walkerWorld } from "./world";
import "./panels.css";

export const rig: Rig = {
  blocks: walkerBlocks,
  sensors: walkerSensors,
  initialPose(challenge) {
    const world = walkerWorld(challenge);
    const pose = imaginedPose(world, lengthsOf(world, {}), 0);
    const { step, ground = pose[`${world.linkage.foot}.y`] ?? 0 } = preview(world.linkage);
    const { goal } = world;
    if (goal.kind === "walk" && goal.air) pose.air = goal.air.amount;
    if (goal.kind === "walk" && goal.overhangs?.length) pose.lift = step.turns ? step.lift : 0;
    return { ...pose, distance: 0, ground };
  },
  async loadScene() {
    const { WalkerScene } = await import("./scene");
    return (host, challenge) =>
      new WalkerScene(host, walkerWorld(challenge), rig.initialPose(challenge));
  },
  async loadFlatScene() {
    const { createFlatScene } = await import("./flat");
    return (host, challenge) => createFlatScene(host, challenge, rig.initialPose(challenge));
  },
  async loadOverview() {
    const { createOverview } = await import("./flat");
    return (challenge) => createOverview(challenge, rig.initialPose(challenge));
  },
  describeScene,
  explainCompletion(challenge, { pose }) {
    const { goal } = walkerWorld(challenge);
    if (goal.kind === "trace") {
      return t("The area inside both your footpath and the target, out of the area inside either.");
    }
    if (goal.andBack) {
      return t(
        "The beast must reach the flag, then stop within {within} of its start. It ended at {distance}.",
        {
          within: formatNumber(goal.stopWithin ?? 0),
          distance: formatNumber(pose.distance ?? 0),
        },
      );
    }
    if (goal.stopWithin) {
      return t("The beast walked {distance}. It must stop between {from} and {to}.", {
        distance: formatNumber(pose.distance ?? 0),
        from: formatNumber(goal.flag - goal.stopWithin),
        to: formatNumber(goal.flag + goal.stopWithin),
      });
    }
    return t("The beast walked {distance} of the {flag} to the flag.", {
      distance: formatNumber(pose.distance ?? 0),
      flag: formatNumber(goal.flag),
    });
  },
  Readings,
  Legend,
  Poser,
};
