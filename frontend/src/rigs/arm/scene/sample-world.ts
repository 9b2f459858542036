import type { ArmWorld, Joint, Voxel } from "../world";

function joint(id: string, axis: Joint["axis"]): Joint {
  return { id, name: id, axis, minDeg: -180, maxDeg: 180, initialDeg: 0, speedDegPerSec: 60 };
}

/** For tests: an arm with round lengths, stretched out along +X, and the given hair. */
export function sampleWorld(
  initial: Voxel[] = [],
  target: Voxel[] = [],
): Omit<ArmWorld, "customer"> {
  return {
    joints: [
      joint("baseYaw", "y"),
      joint("shoulderRoll", "x"),
      joint("shoulder", "z"),
      joint("elbow", "z"),
      joint("wrist", "z"),
    ],
    arm: {
      shoulderHeight: 2,
      upperArm: 1.5,
      forearm: 1,
      tool: 0.5,
      linkRadius: 0.075,
      jointRadius: 0.18,
      toolRadius: 0.12,
    },
    head: { center: [1.6, 1.4, 0], radii: [0.7, 0.9, 0.7], clearance: 0.02 },
    hair: { origin: [1.6, 1.4, 0], voxelSize: 0.1, compare: "cut", initial, target },
  };
}
