import "./panels.css";
import type { Rig } from "../rig";
import { cordsBlocks, cordsSensors } from "./blocks";
import { describeScene } from "./describe";
import { Legend } from "./Legend";
import { explainCompletion } from "./layout";
import { Poser } from "./Poser";
import { Readings } from "./Readings";
import { cordsWorld, startPose } from "./world";

export const rig: Rig = {
  blocks: cordsBlocks,
  sensors: cordsSensors,
  initialPose: (challenge) => startPose(cordsWorld(challenge)),
  async loadScene() {
    const { RoomScene } = await import("./scene");
    return (host, challenge) => new RoomScene(host, cordsWorld(challenge));
  },
  loadFlatScene: async () => (await import("./flat")).createFlatScene,
  loadOverview: async () => (await import("./flat")).createOverview,
  describeScene,
  explainCompletion,
  Readings,
  Legend,
  Poser,
};
