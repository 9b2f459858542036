import { t } from "../../i18n";
import type { BlockKind, Form } from "../block-kind";
import { around, callOf, family, growing, number, series, sign } from "./parts";

export function arithmeticSigns(): [string, string?][] {
  return [
    ["+"],
    ["-", "−"],
    ["*", "×"],
    ["/", "÷"],
    ["//", t("÷ rounded down")],
    ["%", t("mod")],
    ["**", t("to the power")],
  ];
}

function roundingForm(size: number): Form {
  const value = number("", "args.0");
  if (size === 1) return { label: t("round {value}"), fields: { value } };
  const label = t("round {value} to {places} decimals");
  return { label, fields: { value, places: number(1, "args.1") } };
}

function extremeForm(size: number) {
  const which = sign([
    ["min", t("smallest")],
    ["max", t("largest")],
  ]);
  const form = { label: t("{name} of {values}"), fields: { name: which } };
  return around(
    form,
    "values",
    series("args", size, (at) => number("", at)),
  );
}

export function mathsKinds(): BlockKind[] {
  const functions = sign([
    ["abs", t("absolute value")],
    ["sqrt", t("square root")],
    ["floor", t("round down")],
    ["ceil", t("round up")],
    ["int", t("as a whole number")],
    ["float", t("as a decimal")],
    ["sin"],
    ["cos"],
    ["radians", t("degrees to radians")],
    ["degrees", t("radians to degrees")],
  ]);
  const kinds = family(
    "maths",
    ["maths"],
    [
      {
        type: "arithmetic",
        label: "{left} {op} {right}",
        tooltip: t("Work out a sum. “mod” is what is left over after dividing."),
        groups: ["maths", "print"],
        fields: { left: number(), op: sign(arithmeticSigns()), right: number() },
      },
      {
        type: "unary",
        label: "{op} {value}",
        tooltip: t("A minus turns 5 into −5, and −5 into 5."),
        fields: { op: sign([["-", "−"], ["+"]]), value: number() },
      },
      {
        type: "round",
        ...growing({ list: "args", min: 1, max: 2, initial: 1, form: roundingForm }),
        tooltip: t("The nearest whole number. Press + to keep some decimals."),
        node: callOf("round"),
      },
      {
        type: "function-of",
        label: "{name} {value}",
        tooltip: t("Work something out from one number. sin and cos take radians."),
        node: callOf(),
        fields: { name: functions, value: number("", "args.0") },
      },
      {
        type: "extreme",
        ...growing({ list: "args", min: 1, max: 100, initial: 2, form: extremeForm }),
        tooltip: t("The smallest or the largest of some values, or of one list."),
        node: callOf(),
      },
      {
        type: "atan2",
        label: "atan2 y {y} x {x}",
        tooltip: t("The direction of the point x, y, in radians."),
        node: callOf("atan2"),
        fields: { y: number("", "args.0"), x: number("", "args.1") },
      },
      { type: "pi", label: "π", tooltip: t("About 3.14: half a turn, in radians.") },
      {
        type: "number",
        label: "{value}",
        tooltip: t("A number."),
        groups: [],
        fields: { value: number(0) },
      },
    ],
  );
  return kinds.map((kind) => ({ ...kind, gives: "number" }));
}
