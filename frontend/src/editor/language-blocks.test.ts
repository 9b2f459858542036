import * as Blockly from "blockly/core";
import { describe, expect, test } from "vitest";
import { drawers } from "./categories";
import { findFlags } from "./flags";
import { COLOURS } from "./look";
import { mendName } from "./names";
import { renameVariable } from "./renaming";
import { resize, toggleComment } from "./reshaping";
import { sensor } from "./sensors";
import { Sheet } from "./sheet";
import { join } from "./tapping";
import { createVocabulary } from "./vocabulary";

const GROUPS = "wait repeat variables maths if while for functions lists print sensors".split(" ");
const kinds = [sensor("depth", { label: "depth" })];

function sheetWith(...program) {
  const sheet = new Sheet(new Blockly.Workspace(), createVocabulary(kinds, GROUPS));
  sheet.load({ format: 2, program, loose: [] });
  return sheet;
}

const draft = (type, id, fields = {}, more = {}) => ({ type, id, fields, ...more });
const wait = (id) => draft("wait", id, { durationMs: "1" });
const get = (name, id) => draft("variable", id, { name });
const set = (id, name, value) =>
  draft("set", id, { name, value: "0" }, value && { inputs: { value } });
const yes = { inputs: { condition: draft("truth", undefined, { value: true }) } };
const branch = (type, id, ...body) => draft(type, id, {}, { body, ...(type !== "else" && yes) });
const codes = (sheet) => sheet.problems().map((one) => `${one.sourceBlockId} ${one.code}`);
const block = (sheet, id) => sheet.workspace.getBlockById(id);
const eventsFired = () => new Promise((resolve) => setTimeout(resolve, 20));
const names = (sheet) =>
  JSON.stringify(sheet.save())
    .match(/(?<="(name|params0|names0)":")\w+/g)
    .join(" ");

describe("branches", () => {
  test("join the `if` above, past a comment, and `else` has no number", () => {
    const note = draft("comment", "note", { text: "hm" });
    const sheet = sheetWith(
      branch("if", "a", wait("b")),
      note,
      branch("elif", "c", wait("d")),
      branch("else", "e", wait("f")),
    );
    const [node, ...others] = sheet.program().nodes;
    expect([others, codes(sheet)]).toEqual([[], []]);
    expect(node.elifs[0].body.map((inner) => inner.sourceBlockId)).toEqual(["note", "d"]);
    expect([..."abcdef"].map((id) => sheet.blockNumber(id))).toEqual([1, 2, 3, 4, null, 5]);
  });

  test("with no `if` are flagged and kept", () => {
    const sheet = sheetWith(
      branch("if", "a", wait()),
      branch("else", "b", wait()),
      branch("else", "c", wait("d")),
    );
    expect(codes(sheet)).toEqual(["c misplaced"]);
    expect(sheet.program().nodes[1]).toMatchObject({
      type: "else",
      body: [{ sourceBlockId: "d" }],
    });
  });

  test("are not parted by an inserted block", () => {
    const sheet = sheetWith(branch("if", "a", wait()), branch("else", "b", wait()));
    sheet.insert([{ type: "pass" }], "a");
    expect(sheet.save().program.map(({ type }) => type)).toEqual(["if", "else", "pass"]);
  });
});

describe("slots", () => {
  test.each([
    ["2", 2],
    ["2,5", 2.5],
    ["2.0", { type: "decimal", value: 2 }],
    ["1,000,000", 1000000],
    ["duck", "duck"],
    ["1,000", null],
    ["", null],
  ])("%j is read as %j", (value, read) => {
    const sheet = sheetWith(draft("set", "a", { name: "x", value }));
    expect(sheet.program().nodes[0].value).toEqual(read);
    expect(sheet.problems().length).toBe(read === null ? 1 : 0);
  });

  test("a gap is told on its statement, and marked where it is", () => {
    const sum = draft("arithmetic", "sum", { left: "1", op: "*", right: "lots" });
    const sheet = sheetWith(
      set("a", "x", sum),
      draft("while", "b", {}, { body: [] }),
      set("c", "y", get("z", "z")),
    );
    expect(codes(sheet)).toEqual(["a not-a-number", "b empty-slot", "c unknown-name"]);
    expect(sheet.program().nodes[0].value.right).toBeNull();
    const culprits = [..."abc"].map((id) => findFlags(sheet, []).get(id).culprit.id);
    expect(culprits).toEqual([block(sheet, "sum").getInputTargetBlock("right").id, "b", "z"]);
  });

  test("what was typed is still there when a value block is taken out, and that block is saved", () => {
    const covered = draft(
      "wait",
      "a",
      { durationMs: "7" },
      { inputs: { durationMs: draft("depth", "b") } },
    );
    const sheet = sheetWith(covered);
    expect(sheet.save().program).toEqual([covered]);
    block(sheet, "b").unplug();
    sheet.load(sheet.save());
    expect(sheet.program().nodes[0].durationMs).toBe(7);
    expect(block(sheet, "b").outputConnection).not.toBeNull();
  });
});

describe("names", () => {
  test.each([
    ["my step", "my_step"],
    ["2nd", "_2nd"],
    ["for", "for_"],
    ["__x!", "_x"],
    ["ｘ１", "x1"],
    ["año-2", "año_2"],
    ["步数", "步数"],
    ["?!", null],
    ["a".repeat(70), "a".repeat(60)],
  ])("%j becomes %j", (typed, name) => expect(mendName(typed)).toBe(name));

  const def = (...body) => draft("def", "def", { name: "f", params0: "x" }, { size: 1, body });
  const run = (id) => draft("run", id, { name: "f", args0: "5" }, { size: 1 });

  test("uses follow the only block that makes a name, within its scope, in one undo", async () => {
    const sheet = sheetWith(
      set("a", "x"),
      def(set("b", "y", get("x"))),
      set("c", "z", get("x")),
      run(),
    );
    Blockly.Events.setGroup(true);
    block(sheet, "a").setFieldValue("far", "name");
    Blockly.Events.setGroup(false);
    await eventsFired();
    await eventsFired();
    expect(names(sheet)).toBe("far f x y x z far f");
    sheet.workspace.undo(false);
    await eventsFired();
    block(sheet, "def").setFieldValue("deg", "params0");
    block(sheet, "def").setFieldValue("go", "name");
    await eventsFired();
    expect(names(sheet)).toBe("x go deg y deg z x go");
  });

  test("with two makers, retyping one moves nothing, and renaming moves all", async () => {
    const sheet = sheetWith(
      set("a", "x"),
      set("b", "x", get("x", "use")),
      set("c", "x"),
      def(set("d", "z", get("x"))),
    );
    block(sheet, "c").setFieldValue("y", "name");
    await eventsFired();
    renameVariable(block(sheet, "use"), "x", "n");
    await eventsFired();
    expect(names(sheet)).toBe("n n n y f x z x");
  });

  test("a function's calls grow with it, and one undo puts all back", async () => {
    const sheet = sheetWith(def(run("inner")), run("outer"), wait("last"));
    const before = sheet.save();
    resize(block(sheet, "def"), 1);
    const [made, call, last] = sheet.program().nodes;
    expect([made.params, made.body[0].value.args, call.value.args]).toEqual([
      ["x", "b"],
      [5, 0],
      [5, 0],
    ]);
    expect([last.sourceBlockId, sheet.looseBlockCount()]).toEqual(["last", 0]);
    await eventsFired();
    sheet.workspace.undo(false);
    expect(sheet.save()).toEqual(before);
  });
});

test("a slot that goes leaves its value block loose, and a comment comes and goes", () => {
  const inputs = { items1: draft("depth", "kept") };
  const sheet = sheetWith(
    set("a", "x", draft("list", "list", { items0: "4" }, { size: 2, inputs })),
  );
  resize(block(sheet, "list"), -1);
  expect(sheet.program().nodes[0].value.items).toEqual([4]);
  expect(sheet.save().loose[0].blocks[0].id).toBe("kept");
  toggleComment(block(sheet, "a"));
  expect(sheet.program().nodes[0].comment).toBe("");
  toggleComment(block(sheet, "a"));
  expect(sheet.program().nodes[0]).not.toHaveProperty("comment");
});

test("tapped blocks go where they fit", () => {
  const sheet = sheetWith();
  const tapped = [
    draft("if", "if", {}, { body: [] }),
    draft("compare", "test", { values0: "", ops0: "<", values1: "" }, { size: 2 }),
    draft("depth", "depth"),
    wait("inside"),
    draft("else", "else", {}, { body: [] }),
    wait("otherwise"),
  ];
  sheet.load({
    format: 2,
    program: [],
    loose: tapped.map((one) => ({ x: 0, y: 0, blocks: [one] })),
  });
  tapped.forEach(({ id }, at) => {
    join(block(sheet, id), at ? block(sheet, tapped[at - 1].id) : null, sheet.start);
  });
  expect(sheet.program().nodes).toMatchObject([
    {
      condition: { values: [{ name: "depth" }, null] },
      body: [{ sourceBlockId: "inside" }],
      else: [{ sourceBlockId: "otherwise" }],
    },
  ]);
});

describe("categories", () => {
  const offered = (allowed, placed = []) => {
    const found = drawers(createVocabulary(kinds, allowed), placed);
    return Object.fromEntries(
      found.map(({ name, drafts }) => [name, drafts.map(({ type }) => type)]),
    );
  };

  test("show only what is open", () => {
    expect(offered(["wait", "sensors"])).toEqual({
      Robot: ["wait", "comment"],
      Sensors: ["depth"],
    });
    const looping = offered(["while"]);
    expect(looping.Loops).toEqual(["while", "break", "continue"]);
    expect(looping.Logic).not.toContain("if");
    expect(Object.keys(offered(GROUPS))).toHaveLength(9);
  });

  test("have the student's own names", () => {
    const body = [draft("return-value", "r", { value: "1" })];
    const placed = [draft("def", "d", { name: "f", params0: "x" }, { size: 1, body })];
    const { Variables, Functions } = offered(["functions"], placed);
    expect(Variables).toEqual(["variable"]);
    expect(Functions).toEqual(["def", "run", "call", "return-value", "return"]);
  });

  test.each(Object.entries(COLOURS))("white words can be read on %s", (_, [face]) => {
    const [r, g, b] = face
      .match(/\w\w/g)
      .map((hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
    expect(1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05)).toBeGreaterThanOrEqual(4.5);
  });
});
