import { t } from "../../i18n";
import type { BlockKind, Field, Form } from "../block-kind";
import { arithmeticSigns } from "./maths";
import { any, around, family, growing, hole, name, number, series, sign } from "./parts";

const VARIABLE = { type: "variable" };

function togetherForm(size: number, target: (at: string, index: number) => Field): Form {
  const form = { label: t("set {targets} together to {values}"), fields: {} };
  const values = series("values", size, (at) => any("0", at));
  return around(around(form, "targets", series("targets", size, target)), "values", values);
}

export function variableKinds(): BlockKind[] {
  const together = t("Give several variables their values at once. This can swap two.");
  const named = (at: string, index: number) =>
    name("new-variable", `${at}.name`, "abcdefgh".charAt(index % 8));
  return family(
    "variables",
    ["variables"],
    [
      {
        type: "set",
        label: t("set {name} to {value}"),
        tooltip: t("Keep a value under a name. Type a new name to make a new variable."),
        node: { type: "set", target: VARIABLE },
        fields: { name: name("new-variable", "target.name"), value: any("0") },
      },
      {
        type: "change",
        label: t("change {name} by {op} {value}"),
        tooltip: t("Work out a variable’s new value from its old one."),
        node: { type: "change", target: VARIABLE },
        fields: {
          name: name("variable", "target.name"),
          op: sign(arithmeticSigns()),
          value: number(1),
        },
      },
      {
        type: "variable",
        label: "{name}",
        tooltip: t("The value that this name has now."),
        groups: [],
        gives: "any",
        fields: { name: name("variable") },
      },
      {
        type: "set-together",
        ...growing({
          list: "values",
          min: 2,
          initial: 2,
          form: (size) => togetherForm(size, named),
        }),
        tooltip: together,
        node: { type: "set-all", targets: [VARIABLE] },
      },
      {
        type: "set-all",
        ...growing({
          list: "values",
          min: 2,
          initial: 2,
          form: (size) => togetherForm(size, hole),
        }),
        tooltip: together,
      },
    ],
  );
}
