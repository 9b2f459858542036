import type { PublicChallenge } from "../../api/types";
import type { BlockKind } from "../../editor/block-kind";
import type { Entry, RigPython, Section } from "../../editor/guide-entry";
import { kindsOf } from "../../editor/sensors";
import { t } from "../../i18n";
import type { Rig } from "../../rigs/rig";
import { constructs } from "./constructs";
import { Examples } from "./examples";

function choicesOf({ fields }: BlockKind): Entry["choices"] {
  const [first] = Object.values(fields);
  if (first?.kind !== "choice") return undefined;
  return first.options.map(({ label, value }) => ({
    code: typeof value === "string" ? JSON.stringify(value) : value ? "True" : "False",
    label: label === value ? undefined : label,
  }));
}

function commandsIn(kinds: BlockKind[], python: RigPython, allowed: string[]): Entry[] {
  const commands = Object.entries(python.commands).flatMap(([type, call]): Entry[] => {
    const kind = kinds.find((one) => one.type === type);
    if (!kind) return [];
    const name = call.signature.split("(")[0];
    const command = { type: kind.type, keys: Object.keys(kind.fields) };
    return [{ ...call, name, help: kind.tooltip, choices: choicesOf(kind), command }];
  });
  commands.push({
    name: "wait",
    signature: "wait(ms)",
    help: t("Do nothing for a while. 1000 ms is one second."),
    example: "wait(500)",
    command: { type: "wait", keys: ["durationMs"] },
  });
  return commands.filter(({ command }) => command && allowed.includes(command.type));
}

interface Sensor extends Omit<Entry, "example"> {
  call: string;
  condition: string;
}

function sensorsIn(kinds: BlockKind[], python: RigPython): Sensor[] {
  const known = {
    ...python.sensors,
    order: { takes: "name", test: "!= 0" },
  } as RigPython["sensors"];
  return kinds.flatMap((kind): Sensor[] => {
    const { type: name, tooltip: help } = kind;
    const sensor = known[name];
    if (!sensor) return [];
    const choices = choicesOf(kind);
    const call = `${name}(${choices?.[0]?.code ?? ""})`;
    const signature = `${name}(${sensor.takes ?? ""})`;
    return [{ name, signature, help, choices, call, condition: `${call} ${sensor.test}`.trim() }];
  });
}

/** Everything that this challenge opens, and nothing else. */
export function sectionsFor(
  rig: Rig,
  challenge: PublicChallenge,
  python: RigPython = { commands: {}, sensors: {} },
): Section[] {
  const allowed = challenge.blocks;
  const kinds = kindsOf(rig, challenge);
  const commands = commandsIn(kinds, python, allowed);
  const sensors = allowed.includes("sensors") ? sensorsIn(kinds, python) : [];
  const condition = sensors.find(({ name }) => name !== "order")?.condition;
  const examples = new Examples(allowed, commands[0]?.example ?? "pass", condition);
  return [
    { title: t("Commands"), entries: commands },
    {
      title: t("Sensors"),
      entries: sensors.map(({ call, condition, ...entry }) => ({
        ...entry,
        example: examples.asking(condition, call),
      })),
    },
    ...constructs(examples),
  ].filter(({ entries }) => entries.length > 0);
}
