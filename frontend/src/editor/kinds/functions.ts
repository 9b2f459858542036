import { t } from "../../i18n";
import type { BlockKind, Form } from "../block-kind";
import { any, around, callOf, family, growing, name, series } from "./parts";

function definitionForm(size: number): Form {
  const fields = { name: name("new-function", undefined, t("my_steps")) };
  if (size === 0) return { label: t("define {name}"), fields };
  const parameter = (at: string, index: number) =>
    name("new-variable", at, index < 8 ? "abcdefgh".charAt(index) : `a${index}`);
  const form = { label: t("define {name} with {params}"), fields };
  return around(form, "params", series("params", size, parameter));
}

/** `path` leads to the call in the node. */
function calling(path: string) {
  const form = (size: number) => {
    const called = { label: "{name} {args}", fields: { name: name("function", `${path}name`) } };
    return around(
      called,
      "args",
      series(`${path}args`, size, (at) => any("0", at)),
    );
  };
  return growing({ list: `${path}args`, min: 0, initial: 0, isRare: true, form });
}

export function functionKinds(): BlockKind[] {
  const sharedForm = (size: number) => {
    const names = series("names", size, (at) => name("variable", at));
    return around({ label: t("share {names} with the whole program"), fields: {} }, "names", names);
  };
  return family(
    "functions",
    ["functions"],
    [
      {
        type: "def",
        ...growing({ list: "params", min: 0, initial: 0, form: definitionForm }),
        tooltip: t(
          "Make a block of your own. Put this above the blocks that use it. + adds an input.",
        ),
        node: { type: "def", params: [] },
        hasBody: true,
      },
      {
        type: "run",
        ...calling("value."),
        tooltip: t("Run the blocks of this function."),
        node: { type: "do", value: callOf() },
      },
      {
        type: "call",
        ...calling(""),
        tooltip: t("Run this function, and use the value that it returns."),
        groups: [],
        gives: "any",
        node: callOf(),
      },
      {
        type: "return-value",
        label: t("return {value}"),
        tooltip: t("End the function, and give this value back."),
        node: { type: "return" },
        fields: { value: any("0") },
      },
      { type: "return", label: t("return"), tooltip: t("End the function here.") },
      {
        type: "global",
        ...growing({ list: "names", min: 1, initial: 1, form: sharedForm }),
        tooltip: t("Goes first in a function, so that it can change a variable made outside it."),
      },
      {
        type: "do",
        label: t("do {value}"),
        tooltip: t("Work this out, and drop the answer."),
        category: "lists",
        groups: [],
        fields: { value: any() },
      },
    ],
  );
}
