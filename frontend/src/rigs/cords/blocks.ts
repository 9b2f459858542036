import type { PublicChallenge } from "../../api/types";
import type { BlockKind, FieldValues } from "../../editor/block-kind";
import { sensor } from "../../editor/sensors";
import { t } from "../../i18n";
import { isBetween } from "../../numbers/ranges";
import { AXES, type CordsWorld, cordsWorld, type Point, reach, type Spot, tidy } from "./world";

export const MOVE_TO = "move-to";
export const MOVE_BY = "move-by";

function advice(values: FieldValues, limits: (axis: number) => Spot): string | null {
  for (const [index, axis] of AXES.entries()) {
    const [min, max] = limits(index);
    if (!isBetween(values[axis], min, max)) {
      return t("{axis} goes from {min} to {max} metres.", { axis, min, max });
    }
  }
  return null;
}

/** Says what is allowed, or null if the point is. */
export function pointAdvice(world: CordsWorld, point: FieldValues): string | null {
  return advice(point, (axis) => reach(world, axis));
}

function offsetAdvice(world: CordsWorld, offset: FieldValues): string | null {
  return advice(offset, (axis) => {
    const [low, high] = reach(world, axis);
    return [tidy(low - high), tidy(high - low)];
  });
}

function numberFields([x, y, z]: Point): BlockKind["fields"] {
  return {
    x: { kind: "number", initial: x },
    y: { kind: "number", initial: y },
    z: { kind: "number", initial: z },
  };
}

function withGripRule(tooltip: string, { emptyGripCost: cost }: CordsWorld): string {
  if (!cost) return tooltip;
  return `${tooltip} ${t("Here a grip that picks nothing up costs {cost} points.", { cost })}`;
}

function withSightRule(tooltip: string, { sensorRange: range }: CordsWorld): string {
  if (!range) return tooltip;
  return `${tooltip} ${t("Here it sees only {range} m down. Anything further looks like bare floor.", { range })}`;
}

export function cordsBlocks(challenge: PublicChallenge): BlockKind[] {
  const world = cordsWorld(challenge);
  return [
    {
      type: MOVE_TO,
      label: t("move to x {x} y {y} z {z}"),
      tooltip: t("Fly in a straight line to this point, in metres. z is the height."),
      category: "motion",
      fields: numberFields(world.gripper.start),
      check: (point) => pointAdvice(world, point),
    },
    {
      type: MOVE_BY,
      label: t("move by x {x} y {y} z {z}"),
      tooltip: t("Fly this far from where the gripper is now. A minus number goes the other way."),
      category: "motion",
      fields: numberFields([0, 0, 0.5]),
      check: (offset) => offsetAdvice(world, offset),
    },
    {
      type: "grip",
      label: t("grip"),
      tooltip: withGripRule(
        t("Pick up the thing below. Be 0.3 to 0.5 m above what it stands on."),
        world,
      ),
      category: "tool",
      fields: {},
    },
    {
      type: "release",
      label: t("release"),
      tooltip: t("Put the thing down. Be 0.3 to 0.5 m above what it will stand on."),
      category: "tool",
      fields: {},
    },
  ];
}

export function cordsSensors(challenge: PublicChallenge): BlockKind[] {
  const world = cordsWorld(challenge);
  return [
    sensor("height_below", {
      label: t("height below"),
      tooltip: withSightRule(
        t("How high the top of what is under the gripper is, in metres. The floor is 0."),
        world,
      ),
    }),
    sensor("thing_below", {
      label: t("thing below"),
      tooltip: withSightRule(
        t("The kind of thing under the gripper, as a text. It is empty if there is none."),
        world,
      ),
      gives: "any",
    }),
    sensor("holding", {
      label: t("holding something?"),
      tooltip: t("True while the gripper holds a thing."),
      gives: "truth",
    }),
    sensor("load_mass", {
      label: t("mass held"),
      tooltip: t("The mass of the thing in the gripper, in kilograms. 0 if there is none."),
    }),
    sensor("tension", {
      label: t("tension in cord {which}"),
      tooltip: t("How hard this cord pulls, in newtons."),
      options: [..."ABCD"].map((cord) => ({ label: cord, value: cord })),
    }),
    ...AXES.map((axis) =>
      sensor(`gripper_${axis}`, {
        label: t("gripper {axis}", { axis }),
        tooltip: t("Where the gripper is now, in metres."),
      }),
    ),
  ];
}
