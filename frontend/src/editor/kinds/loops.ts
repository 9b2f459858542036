import { t } from "../../i18n";
import { isBetween } from "../../numbers/ranges";
import type { BlockKind } from "../block-kind";
import { callOf, condition, family, growing, hole, name, number } from "./parts";

const MAX_WAIT_MS = 5000;
const MAX_REPEATS = 20;

export function waitAndRepeat(allowed: ReadonlySet<string>): BlockKind[] {
  return [
    {
      type: "wait",
      label: t("wait {durationMs} ms"),
      tooltip: t("Stay still for a while. 1000 ms is one second."),
      category: "control",
      fields: { durationMs: { kind: "number", initial: 500 } },
      check: ({ durationMs }) =>
        isBetween(durationMs, 0, MAX_WAIT_MS)
          ? null
          : t("A wait goes from 0 to {max} ms.", { max: MAX_WAIT_MS }),
    },
    {
      type: "repeat",
      label: t("repeat {count} times"),
      tooltip: t("Run the blocks inside again and again."),
      category: "control",
      groups: ["repeat", "for"],
      fields: { count: { kind: "number", initial: 2, needs: "for" } },
      hasBody: true,
      check({ count }) {
        if (allowed.has("for")) return Number.isInteger(count) ? null : t("Use a whole number.");
        return Number.isInteger(count) && isBetween(count, 1, MAX_REPEATS)
          ? null
          : t("Use a whole number from 1 to {max}.", { max: MAX_REPEATS });
      },
    },
  ];
}

function countingForm(size: number) {
  const counter = { name: name("new-variable", undefined, "i") };
  if (size === 1) {
    const label = t("count {name} from 0 until {stop}");
    return { label, fields: { ...counter, stop: number(5, "in.args.0") } };
  }
  const fields = { ...counter, start: number(0, "in.args.0"), stop: number(5, "in.args.1") };
  if (size === 2) return { label: t("count {name} from {start} until {stop}"), fields };
  const label = t("count {name} from {start} until {stop} in steps of {step}");
  return { label, fields: { ...fields, step: number(1, "in.args.2") } };
}

export function loopKinds(): BlockKind[] {
  return family(
    "control",
    ["while", "for"],
    [
      {
        type: "while",
        label: t("repeat while {condition}"),
        tooltip: t("Run the blocks inside again and again, for as long as this is true."),
        groups: ["while"],
        fields: { condition: condition() },
        hasBody: true,
      },
      {
        type: "count",
        ...growing({ list: "in.args", min: 1, max: 3, initial: 2, form: countingForm }),
        tooltip: t(
          "Run the blocks inside once for each number. It stops just before the last one.",
        ),
        groups: ["for"],
        node: { type: "for", in: callOf("range") },
        hasBody: true,
      },
      {
        type: "for",
        label: t("for each {name} in {in}"),
        tooltip: t("Run the blocks inside once for each item of a list, or each letter of a text."),
        groups: ["for"],
        fields: { name: name("new-variable", undefined, t("item")), in: hole() },
        hasBody: true,
      },
      {
        type: "break",
        label: t("leave the loop"),
        tooltip: t("Stop repeating now, and go on with the blocks after the loop."),
      },
      {
        type: "continue",
        label: t("skip to the next pass"),
        tooltip: t("Skip the rest of the blocks inside, and go back to the top of the loop."),
      },
    ],
  );
}
