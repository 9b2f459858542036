import type { Rig } from "../rig";
import { armBlocks, armSensors } from "./blocks";
import { describeScene } from "./describe";
import { Legend } from "./Legend";
import { Poser } from "./Poser";
import { Readings } from "./Readings";
import { explainCompletion } from "./tally";
import { armWorld, isCutterOn } from "./world";

export const rig: Rig = {
  blocks: armBlocks,
  sensors: armSensors,
  initialPose: (challenge) => {
    const world = armWorld(challenge);
    const angles = Object.fromEntries(world.joints.map((joint) => [joint.id, joint.initialDeg]));
    return { ...angles, cutter: Number(isCutterOn(world, {})) };
  },
  loadScene: async () => (await import("./scene")).createArmScene,
  loadFlatScene: async () => (await import("./flat")).createFlatScene,
  loadOverview: async () => (await import("./flat")).createOverview,
  describeScene,
  explainCompletion,
  Readings,
  Legend,
  Poser,
};
