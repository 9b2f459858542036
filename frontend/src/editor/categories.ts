/** The toolbox of a challenge that opens more than commands: a row of categories over the shelf. */

import * as Blockly from "blockly/core";
import { t } from "../i18n";
import type { Category } from "./block-kind";
import { type Draft, freshDraft, inReadingOrder } from "./draft";
import { COLOURS } from "./look";
import { namesIn, unusedName } from "./names";
import { looseState, readAll } from "./states";
import { isOpen, type Vocabulary } from "./vocabulary";

export interface Drawer {
  name: string;
  category: Category;
  drafts: Draft[];
}

/** What each category offers, given the blocks that are already out. None is empty. */
export function drawers(vocabulary: Vocabulary, placed: Draft[]): Drawer[] {
  const { kinds, allowed } = vocabulary;
  const opens = (...groups: string[]) => groups.some((group) => allowed.has(group));
  const offer = (type: string, fields = {}, more: Partial<Draft> = {}): Draft[] => {
    const kind = kinds.get(type);
    if (!kind || !isOpen(kind, vocabulary)) return [];
    const fresh = freshDraft(kind, more.size);
    return [{ ...fresh, ...more, fields: { ...fresh.fields, ...fields } }];
  };
  const each = (types: string) => types.split(" ").flatMap((type) => offer(type));
  const all = (...categories: Category[]) =>
    [...kinds.values()]
      .filter((kind) => categories.includes(kind.category))
      .flatMap((kind) => offer(kind.type));
  const only = (holds: unknown, drafts: Draft[]) => (holds ? drafts : []);

  const variables = namesIn(placed, "new-variable", vocabulary);
  const setters = inReadingOrder(placed).filter(({ type }) => type === "set");
  const latest = setters.at(-1)?.fields.name ?? variables.at(-1);
  const definitions = inReadingOrder(placed).filter(({ type }) => type === "def");
  const taken = [...variables, ...definitions.map(({ fields }) => String(fields.name))];
  const newFunction = unusedName([t("my_steps")], taken);
  const calls = definitions.flatMap(({ fields: { name }, size, body = [] }) => {
    const returns = inReadingOrder(body).some(({ type }) => type === "return-value");
    return [
      ...offer("run", { name }, { size }),
      ...only(returns, offer("call", { name }, { size })),
    ];
  });
  const removal = offer("pop").flatMap((value) => offer("do", {}, { inputs: { value } }));

  const contents: [string, Category, Draft[]][] = [
    [t("Robot"), "motion", [...all("motion", "tool"), ...each("wait comment")]],
    [t("Sensors"), "sensors", all("sensors")],
    [
      t("Loops"),
      "control",
      [
        ...each("repeat while"),
        ...offer("count", { name: unusedName(["i", "j", "k"], taken) }),
        ...each("for break continue"),
      ],
    ],
    [
      t("Logic"),
      "logic",
      only(opens("if", "while"), [
        ...each("if elif else"),
        ...["<", ">", "=="].flatMap((ops0) => offer("compare", { ops0 })),
        ...each("and or not truth choose"),
        ...only(!opens("print"), offer("text")),
      ]),
    ],
    [
      t("Maths"),
      "maths",
      only(opens("maths"), [
        ...["+", "-", "*", "/"].flatMap((op) => offer("arithmetic", { op })),
        ...each("unary round function-of extreme atan2 pi"),
      ]),
    ],
    [
      t("Variables"),
      "variables",
      [
        ...offer("set", {
          name: unusedName(["x", "y", "n"], taken),
        }),
        ...only(
          latest,
          ["set", "change"].flatMap((type) => offer(type, { name: latest })),
        ),
        ...variables.flatMap((name) => offer("variable", { name })),
        ...only(
          variables.length > 1,
          offer("set-together", { targets0: variables[0], targets1: variables[1] }),
        ),
      ],
    ],
    [
      t("Lists"),
      "lists",
      only(opens("lists"), [
        ...each("list item len append set-item"),
        ...only(opens("variables"), offer("change-item")),
        ...offer("compare", { ops0: "in" }),
        ...each("pop-at pop"),
        ...removal,
        ...each("sum sorted"),
      ]),
    ],
    [t("Text"), "text", only(opens("print"), each("print format text str"))],
    [
      t("Functions"),
      "functions",
      [
        ...offer("def", { name: newFunction }),
        ...calls,
        ...each("return-value return"),
        ...only(latest && opens("variables"), offer("global", { names0: latest })),
      ],
    ],
  ];
  // A loop's counter and a function's inputs are variables too, once there are any.
  const mayFill = (category: Category) => category === "variables" && opens("for", "functions");
  return contents
    .filter(
      ([, category, drafts]) =>
        (drafts.length > 0 && (category !== "variables" || opens("variables"))) ||
        mayFill(category),
    )
    .map(([name, category, drafts]) => ({ name, category, drafts }));
}

const CHIP = "chip";

/** A category as a pill in its blocks' colour. categories.css draws it. */
class Chip extends Blockly.ToolboxCategory {
  protected override addColourBorder_(colour: string): void {
    this.rowDiv_?.style.setProperty("--category", colour);
    this.rowDiv_?.style.removeProperty("padding-left");
  }
}

Blockly.registry.register(Blockly.registry.Type.TOOLBOX_ITEM, CHIP, Chip);

/** Each category is filled as it opens, so that it has the student's own names. */
export function fillCategories(workspace: Blockly.WorkspaceSvg, vocabulary: Vocabulary): void {
  const contents = drawers(vocabulary, []).map(({ name, category }) => {
    workspace.registerToolboxCategoryCallback(category, () => {
      const drawer = drawers(vocabulary, readAll(workspace)).find(
        (one) => one.category === category,
      );
      if (!drawer?.drafts.length)
        return [{ kind: "label", text: t("Names that you make will be here.") }];
      return drawer.drafts.map((draft) => ({ kind: "block", ...looseState([draft], vocabulary) }));
    });
    return { kind: CHIP, name, custom: category, colour: COLOURS[category][0] };
  });
  workspace.updateToolbox({
    kind: "categoryToolbox",
    contents,
  } as Blockly.utils.toolbox.ToolboxInfo);
}
