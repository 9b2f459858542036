import type { PublicChallenge } from "../../api/types";
import type { RigPython } from "../../editor/guide-entry";
import { MOVE_BY, MOVE_TO } from "./blocks";
import { cordsWorld } from "./world";

export function python(challenge: PublicChallenge): RigPython {
  const { start } = cordsWorld(challenge).gripper;
  return {
    commands: {
      [MOVE_BY]: { signature: "move_by(x, y, z)", example: "move_by(0.1, 0, 0)" },
      [MOVE_TO]: { signature: "move_to(x, y, z)", example: `move_to(${start.join(", ")})` },
      grip: { signature: "grip()", example: "grip()" },
      release: { signature: "release()", example: "release()" },
    },
    sensors: {
      height_below: { test: "== 0" },
      thing_below: { test: '== ""' },
      holding: { test: "" },
      load_mass: { test: "> 1" },
      tension: { takes: "cord", test: "< 20" },
      gripper_x: { test: "< 3" },
      gripper_y: { test: "< 2" },
      gripper_z: { test: "> 1" },
    },
  };
}
