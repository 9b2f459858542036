import type { PublicChallenge } from "../../api/types";
import type { BlockKind } from "../../editor/block-kind";
import { sensor } from "../../editor/sensors";
import { t } from "../../i18n";
import { isBetween } from "../../numbers/ranges";
import { dimensions } from "./linkage";
import { lengthsOf, walkerWorld } from "./world";

export const SET_BAR_LENGTH = "set-bar-length";
export const TURN_CRANK = "turn-crank";

export function walkerBlocks(challenge: PublicChallenge): BlockKind[] {
  const world = walkerWorld(challenge);
  const { adjustable } = world;
  const [initial = 0] = Object.values(lengthsOf(world, {}));
  const options = adjustable.map(({ id }) => ({ label: id, value: id }));
  return [
    {
      type: SET_BAR_LENGTH,
      label: t("set bar {barId} to {length}"),
      tooltip: t("Make one bar longer or shorter. The leg must still fit together."),
      category: "tool",
      fields: {
        barId: { kind: "choice", options: options.length ? options : [{ label: "?", value: "?" }] },
        length: { kind: "number", initial },
      },
      check({ barId, length }) {
        const bar = adjustable.find(({ id }) => id === barId);
        if (!bar) return t("This bar cannot be changed here.");
        if (isBetween(length, bar.min, bar.max)) return null;
        return t("Bar {id} goes from {min} to {max}.", { ...bar });
      },
    },
    {
      type: TURN_CRANK,
      label: t("turn crank by {byDeg} °"),
      tooltip: t("One whole turn is 360°. A minus number turns it backward."),
      category: "motion",
      fields: { byDeg: { kind: "number", initial: 360 } },
      check: ({ byDeg }) =>
        isBetween(byDeg, -360, 360)
          ? null
          : t("One block turns the crank by 360° at most, either way."),
    },
  ];
}

export function walkerSensors(challenge: PublicChallenge): BlockKind[] {
  const bars = [...dimensions(walkerWorld(challenge).linkage).keys()];
  return [
    sensor("flag_distance", {
      label: t("distance to flag"),
      tooltip: t("How far ahead the flag is. A minus number once the beast is past it."),
    }),
    sensor("log_distance", {
      label: t("distance to log"),
      tooltip: t("How far ahead the next log is. 9999 if there is none."),
    }),
    sensor("log_height", {
      label: t("height of log"),
      tooltip: t("How high the next log is. 0 if there is none."),
    }),
    sensor("overhang_distance", {
      label: t("distance to overhang"),
      tooltip: t("How far ahead the middle of the next overhang is. 9999 if there is none."),
    }),
    sensor("overhang_room", {
      label: t("room under overhang"),
      tooltip: t("The highest step lift that fits under the next overhang. 9999 if there is none."),
    }),
    sensor("air_left", {
      label: t("air left"),
      tooltip: t(
        "A whole turn uses as much air as the step lifts. 9999 if air is not counted here.",
      ),
    }),
    sensor("step_lift", {
      label: t("step lift"),
      tooltip: t("How high the foot lifts, with the bars as they are now."),
    }),
    sensor("step_length", {
      label: t("step length"),
      tooltip: t("How far the beast walks in one turn of the crank."),
    }),
    sensor("would_jam", {
      label: t("would jam?"),
      tooltip: t("True if the leg, as it is now, cannot make a whole turn."),
      gives: "truth",
    }),
    sensor("bar_length", {
      label: t("length of bar {which}"),
      tooltip: t("How long this bar is now."),
      options: bars.map((id) => ({ label: id, value: id })),
    }),
  ];
}
