import type { PublicChallenge } from "../../api/types";
import type { RigPython } from "../../editor/guide-entry";
import { MOVE_TOOL, SET_CUTTER, SET_JOINT_ANGLE, TURN_JOINT } from "./blocks";
import { armPoints, roundPoint } from "./kinematics";
import { armWorld } from "./world";

export function python(challenge: PublicChallenge): RigPython {
  const world = armWorld(challenge);
  const { id = "", initialDeg = 0, minDeg = 0, maxDeg = 0 } = world.joints[0] ?? {};
  const joint = JSON.stringify(id);
  const turn = maxDeg - initialDeg >= initialDeg - minDeg ? 5 : -5;
  return {
    commands: {
      [SET_JOINT_ANGLE]: {
        signature: "set_joint(joint, degrees)",
        example: `set_joint(${joint}, ${Math.round(initialDeg) + turn})`,
      },
      [TURN_JOINT]: {
        signature: "turn_joint(joint, degrees)",
        example: `turn_joint(${joint}, ${turn})`,
      },
      [MOVE_TOOL]: {
        signature: "move_tool(x, y, z)",
        example: `move_tool(${roundPoint(armPoints(world, {}).tip).join(", ")})`,
      },
      [SET_CUTTER]: { signature: "set_cutter(on)", example: "set_cutter(True)" },
    },
    sensors: {
      head_distance: { test: "> 0.3" },
      hair_distance: { test: "> 0.1" },
      hair_cut: { test: "< 20" },
      joint_angle: { takes: "joint", test: "< 30" },
      tool_x: { test: "< 2" },
      tool_y: { test: "> 1.5" },
      tool_z: { test: "> 0" },
    },
  };
}
