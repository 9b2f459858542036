import type { PublicChallenge } from "../../api/types";
import type { RigPython } from "../../editor/guide-entry";
import { SET_BAR_LENGTH, TURN_CRANK } from "./blocks";
import { lengthsOf, walkerWorld } from "./world";

export function python(challenge: PublicChallenge): RigPython {
  const [bar = "", length = 0] = Object.entries(lengthsOf(walkerWorld(challenge), {}))[0] ?? [];
  return {
    commands: {
      [TURN_CRANK]: { signature: "turn_crank(degrees)", example: "turn_crank(360)" },
      [SET_BAR_LENGTH]: {
        signature: "set_bar(bar, length)",
        example: `set_bar(${JSON.stringify(bar)}, ${length})`,
      },
    },
    sensors: {
      flag_distance: { test: "> 200" },
      log_distance: { test: "> 100" },
      log_height: { test: "< 10" },
      overhang_distance: { test: "> 100" },
      overhang_room: { test: "> 20" },
      air_left: { test: "> 50" },
      step_lift: { test: "> 20" },
      step_length: { test: "> 100" },
      would_jam: { test: "== False" },
      bar_length: { takes: "bar", test: "< 40" },
    },
  };
}
