import { t } from "../../i18n";
import type { BlockKind, Form } from "../block-kind";
import { any, condition, family, growing, series, sign } from "./parts";

function comparisonForm(size: number, allowed: ReadonlySet<string>): Form {
  const signs: [string, string?][] = [
    ["<"],
    ["<=", "≤"],
    [">"],
    [">=", "≥"],
    ["==", "="],
    ["!=", "≠"],
  ];
  if (allowed.has("lists")) signs.push(["in", t("is in")], ["not in", t("is not in")]);
  const form: Form = { label: "{values0}", fields: { values0: any("", "values.0") } };
  for (let at = 1; at < size; at++) {
    form.label += ` {ops${at - 1}} {values${at}}`;
    form.fields[`ops${at - 1}`] = sign(signs, `ops.${at - 1}`);
    form.fields[`values${at}`] = any("", `values.${at}`);
  }
  return form;
}

function joining(op: string, word: string, tooltip: string) {
  const form = (size: number) => series("values", size, condition, ` ${word} `);
  return {
    type: op,
    ...growing({ list: "values", min: 2, initial: 2, isRare: true, form }),
    tooltip,
    gives: "truth" as const,
    node: { type: "logic", op },
  };
}

/** `elif` and `else` are blocks of their own, as they are lines of their own in Python. */
export function logicKinds(allowed: ReadonlySet<string>): BlockKind[] {
  const form = (size: number) => comparisonForm(size, allowed);
  return family(
    "logic",
    ["if", "while"],
    [
      {
        type: "if",
        label: t("if {condition}"),
        tooltip: t("Run the blocks inside only if this is true."),
        groups: ["if"],
        fields: { condition: condition() },
        hasBody: true,
      },
      {
        type: "elif",
        label: t("else if {condition}"),
        tooltip: t("Goes under an “if”. It is tried only when nothing above it was true."),
        groups: ["if"],
        fields: { condition: condition() },
        hasBody: true,
      },
      {
        type: "else",
        label: t("else"),
        tooltip: t("Goes under an “if”. It runs when nothing above it was true."),
        groups: ["if"],
        hasBody: true,
      },
      {
        type: "compare",
        ...growing({ list: "values", min: 2, initial: 2, isRare: true, form }),
        tooltip: t("Compare two values. The answer is true or false."),
        groups: ["if", "while", "lists"],
        gives: "truth",
      },
      joining("and", t("and"), t("True only if both sides are true.")),
      joining("or", t("or"), t("True if either side is true.")),
      {
        type: "not",
        label: t("not {value}"),
        tooltip: t("Turns true into false, and false into true."),
        gives: "truth",
        node: { type: "unary", op: "not" },
        fields: { value: condition() },
      },
      {
        type: "truth",
        label: "{value}",
        tooltip: t("Always true, or always false."),
        groups: [],
        gives: "truth",
        fields: {
          value: {
            kind: "sign",
            options: [
              { label: t("true"), value: true },
              { label: t("false"), value: false },
            ],
          },
        },
      },
      {
        type: "choose",
        label: t("{yes} if {condition} else {no}"),
        tooltip: t("The first value if this is true, and the last value if it is not."),
        groups: ["if"],
        gives: "any",
        fields: { yes: any("", "then"), condition: condition(), no: any("", "else") },
      },
      {
        type: "none",
        label: t("no value"),
        tooltip: t("Python calls this None."),
        groups: [],
        gives: "any",
      },
    ],
  );
}
