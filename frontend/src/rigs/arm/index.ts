import type { Rig } from "../rig";
import { armBlocks } from "./blocks";
import { Legend } from "./Legend";
import { Poser } from "./Poser";
import { Readings } from "./Readings";
import { createArmScene } from "./scene";
import { explainCompletion } from "./tally";
import { armWorld } from "./world";

export const rig: Rig = {
  blocks: armBlocks,
  initialPose: (challenge) =>
    Object.fromEntries(armWorld(challenge).joints.map((joint) => [joint.id, joint.initialDeg])),
  createScene: createArmScene,
  explainCompletion,
  Readings,
  Legend,
  Poser,
};
