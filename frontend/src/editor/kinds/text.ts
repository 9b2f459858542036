import { t } from "../../i18n";
import type { BlockKind } from "../block-kind";
import { any, around, callOf, family, growing, series } from "./parts";

export function textKinds(): BlockKind[] {
  const printForm = (size: number) => {
    const values = series("values", size, (at, index) => any(index ? "" : t("hello"), at));
    return around({ label: t("print {values}"), fields: {} }, "values", values);
  };
  const joinForm = (size: number) => {
    const parts = series("parts", size, (at) => any("", at));
    return around({ label: t("join {parts}"), fields: {} }, "parts", parts);
  };
  return family(
    "text",
    ["print"],
    [
      {
        type: "print",
        ...growing({ list: "values", min: 0, initial: 1, form: printForm }),
        tooltip: t("Write a line, to see what your program knows."),
        node: { type: "print", values: [] },
      },
      {
        type: "format",
        ...growing({ list: "parts", min: 0, initial: 2, form: joinForm }),
        tooltip: t("Make one text out of several texts and values."),
        gives: "any",
        node: { type: "format", parts: [] },
      },
      {
        type: "text",
        label: "“ {value} ”",
        tooltip: t("A text, even if it is empty or looks like a number."),
        groups: [],
        gives: "any",
        fields: { value: { kind: "text", initial: "" } },
      },
      {
        type: "str",
        label: t("{value} as text"),
        tooltip: t("A value, written as print would write it."),
        gives: "any",
        node: callOf("str"),
        fields: { value: any("", "args.0") },
      },
      {
        type: "comment",
        label: "# {text}",
        tooltip: t("A note for people. The robot skips it, and it does not count as a block."),
        category: "comment",
        groups: [],
        fields: { text: { kind: "text", initial: t("a note") } },
      },
      {
        type: "pass",
        label: t("do nothing"),
        tooltip: t("Holds a place where a block must be."),
        category: "control",
        groups: [],
      },
    ],
  );
}
