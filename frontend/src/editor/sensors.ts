/** Sensor blocks. Each reads as a call in the IR. */

import type { PublicChallenge } from "../api/types";
import { t } from "../i18n";
import type { BlockKind, ChoiceField } from "./block-kind";

interface Sensor {
  /** With `{which}` if it has options. */
  label: string;
  tooltip: string;
  options?: ChoiceField["options"];
  gives?: BlockKind["gives"];
}

/** `name` is the sensor's in Python. */
export function sensor(name: string, { options, gives = "number", ...words }: Sensor): BlockKind {
  return {
    type: name,
    ...words,
    category: "sensors",
    groups: ["sensors"],
    gives,
    node: { type: "call", name, args: [] },
    fields: options ? { which: { kind: "choice", options, at: "args.0" } } : {},
  };
}

type RigKinds = Record<"blocks" | "sensors", (challenge: PublicChallenge) => BlockKind[]>;

interface Ordered {
  order?: object;
  moreWorlds?: { order?: object }[];
}

function orderSensor({ order, moreWorlds = [] }: Ordered): BlockKind[] {
  const orders = [order, ...moreWorlds.map((world) => world.order)];
  const entries = [...new Set(orders.flatMap((one) => Object.keys(one ?? {})))];
  const block = sensor("order", {
    label: t("order: {which}"),
    tooltip: t("What this world’s order asks for. It can differ from world to world."),
    options: entries.map((entry) => ({ label: entry, value: entry })),
    gives: "any",
  });
  return entries.length ? [block] : [];
}

/** What an editor needs of a rig: its commands and its sensors. */
export function kindsOf(rig: RigKinds, challenge: PublicChallenge): BlockKind[] {
  return [
    ...rig.blocks(challenge),
    ...orderSensor(challenge as Ordered),
    ...rig.sensors(challenge),
  ];
}
