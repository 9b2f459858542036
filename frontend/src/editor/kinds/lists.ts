import { t } from "../../i18n";
import type { BlockKind } from "../block-kind";
import { arithmeticSigns } from "./maths";
import { any, around, callOf, family, growing, hole, number, series, sign } from "./parts";

function listForm(size: number) {
  if (size === 0) return { label: t("empty list"), fields: {} };
  const items = series("items", size, (at, index) => any(String(index + 1), at));
  return around({ label: t("list of {items}"), fields: {} }, "items", items);
}

export function listKinds(): BlockKind[] {
  const target = { index: number(0, "target.index"), list: hole("target.list") };
  const counting = t("The first item is number 0, and the last is number −1.");
  const ofList = (type: string, label: string, tooltip: string) => ({
    type,
    label,
    tooltip,
    gives: "number" as const,
    node: callOf(type),
    fields: { list: hole("args.0") },
  });
  return family(
    "lists",
    ["lists"],
    [
      {
        type: "list",
        ...growing({ list: "items", min: 0, initial: 3, form: listForm }),
        tooltip: t("Several values, kept in order."),
        gives: "any",
        node: { type: "list", items: [] },
      },
      {
        type: "item",
        label: t("item {index} of {list}"),
        tooltip: counting,
        gives: "any",
        fields: { index: number(0), list: hole() },
      },
      ofList(
        "len",
        t("length of {list}"),
        t("How many items a list has, or how many letters a text."),
      ),
      {
        type: "append",
        label: t("add {value} to {list}"),
        tooltip: t("Put one more item at the end of a list."),
        fields: { value: any("0"), list: hole() },
      },
      {
        type: "set-item",
        label: t("set item {index} of {list} to {value}"),
        tooltip: counting,
        node: { type: "set", target: { type: "item" } },
        fields: { ...target, value: any("0") },
      },
      {
        type: "change-item",
        label: t("change item {index} of {list} by {op} {value}"),
        tooltip: counting,
        node: { type: "change", target: { type: "item" } },
        fields: { ...target, op: sign(arithmeticSigns()), value: number(1) },
      },
      {
        type: "pop-at",
        label: t("take item {index} out of {list}"),
        tooltip: t("Gives the item, and the list no longer has it."),
        gives: "any",
        node: { type: "pop" },
        fields: { index: number(0), list: hole() },
      },
      {
        type: "pop",
        label: t("take the last item out of {list}"),
        tooltip: t("Gives the item, and the list no longer has it."),
        gives: "any",
        fields: { list: hole() },
      },
      ofList("sum", t("sum of {list}"), t("All of a list’s numbers, added up.")),
      ofList("sorted", t("{list} sorted"), t("A new list with the same items, smallest first.")),
    ],
  );
}
