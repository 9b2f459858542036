import * as Blockly from "blockly/core";
import { describe, expect, test } from "vitest";
import { isBetween } from "../numbers/ranges";
import { findFlags } from "./flags";
import { Sheet } from "./sheet";
import { createVocabulary } from "./vocabulary";

function openSheet({
  limits = { arm: 90, hand: 10 },
  allowed = ["turn", "grip", "wait", "repeat"],
} = {}) {
  const menu = (values) => ({
    kind: "choice",
    options: values.map((value) => ({ label: `${value}`, value })),
  });
  const kinds = [
    {
      type: "turn",
      label: "turn {part} to {angle}",
      category: "motion",
      fields: { part: menu(Object.keys(limits)), angle: { kind: "number", initial: 0 } },
      check: ({ part, angle }) =>
        isBetween(angle, 0, limits[part]) ? null : `0 to ${limits[part]}`,
    },
    {
      type: "grip",
      label: "grip {closed}",
      category: "tool",
      fields: { closed: menu([true, false]) },
    },
  ];
  return new Sheet(new Blockly.Workspace(), createVocabulary(kinds, allowed));
}

function sheetWith(...nodes) {
  const sheet = openSheet();
  sheet.loadProgram({ nodes });
  return sheet;
}

const turn = (sourceBlockId, angle = 45, part = "arm") => ({
  type: "turn",
  part,
  angle,
  sourceBlockId,
});
const wait = (sourceBlockId, durationMs = 250) => ({ type: "wait", durationMs, sourceBlockId });
const repeat = (sourceBlockId, body, count = 3) => ({ type: "repeat", count, body, sourceBlockId });
const ids = (sheet) => sheet.program().nodes.map((node) => node.sourceBlockId);
const codes = (sheet) =>
  sheet.problems().map(({ sourceBlockId, code }) => `${sourceBlockId} ${code}`);
const type = (sheet, id, name, text) => sheet.workspace.getBlockById(id).setFieldValue(text, name);
const eventsFired = () => new Promise((resolve) => setTimeout(resolve, 20));

test("the start block cannot be deleted or duplicated", () => {
  const { start } = openSheet();
  expect([start.isDeletable(), start.isDuplicatable()]).toEqual([false, false]);
});

describe("the Program IR", () => {
  test("comes back as it went in, ids too", () => {
    const grip = { type: "grip", closed: false, sourceBlockId: "e" };
    const nodes = [
      turn("a", 12.345),
      repeat("b", [repeat("c", [wait("d")]), grip]),
      turn("f", 1e-7, "hand"),
    ];
    const sheet = sheetWith(...nodes);
    expect(sheet.program()).toEqual({ nodes });
    expect(sheet.problems()).toEqual([]);
    expect([..."abcdefg"].map((id) => sheet.blockNumber(id))).toEqual([1, 2, 3, 4, 5, 6, null]);
  });

  test("missing ids are the engine's", () => {
    expect(ids(sheetWith(repeat(undefined, [wait()]), wait()))).toEqual(["b1", "b3"]);
  });

  test("repeated and unsafe ids are replaced", () => {
    const unsafe = ["a", "", "x_field_1", "y".repeat(129)];
    const [first, ...others] = ids(sheetWith(...["a", ...unsafe].map((id) => wait(id))));
    expect(first).toBe("a");
    expect(new Set(others).size).toBe(4);
    expect(others.filter((id) => unsafe.includes(id))).toEqual([]);
  });

  test("loading one can be undone in one step", async () => {
    const sheet = sheetWith(turn("a"), repeat("b", [wait("c")]));
    const before = sheet.save();
    await eventsFired();
    sheet.loadProgram({ nodes: [wait("a"), wait("z")] });
    await eventsFired();
    sheet.workspace.undo(false);
    expect(sheet.save()).toEqual(before);
  });

  test.each([
    ["a", [1, 8, 9, 2]],
    [null, [1, 2, 8, 9]],
    ["gone", [1, 2, 8, 9]],
  ])("inserting after %s gives %j, with new ids", (after, order) => {
    const sheet = sheetWith(wait("a", 1), wait("b", 2));
    sheet.insert([wait("a", 8), wait("b", 9)], after);
    expect(sheet.program().nodes.map((node) => node.durationMs)).toEqual(order);
    expect(new Set(ids(sheet)).size).toBe(4);
    expect(sheet.looseBlockCount()).toBe(0);
  });
});

describe("flags", () => {
  test("a value out of range is kept, and checked again when the menu changes", () => {
    const sheet = sheetWith(turn("a", 45));
    type(sheet, "a", "part", '"hand"');
    expect(sheet.problems()).toEqual([
      { code: "out-of-range", message: "0 to 10", sourceBlockId: "a" },
    ]);
    expect(sheet.program().nodes[0].angle).toBe(45);
  });

  test("text that is no number is kept, and the range is given", () => {
    const sheet = sheetWith(turn("a"), wait("b"));
    type(sheet, "a", "angle", "lots");
    type(sheet, "b", "durationMs", "1,000");
    expect(sheet.program().nodes[0].angle).toBe("lots");
    expect(sheet.problems().map((problem) => problem.message)).toEqual([
      "Type a number. 0 to 90",
      "Do you mean 1000 or 1? A wait goes from 0 to 5000 ms.",
    ]);
  });

  test("waits and repeats have their limits", () => {
    const sheet = sheetWith(
      repeat("a", [wait("b", 0), wait("c", 5001)], 20),
      repeat("d", [wait("e", 5000)], 2.5),
      repeat("f", [wait("g")], 21),
      repeat("h", []),
    );
    expect(codes(sheet)).toEqual([
      "c out-of-range",
      "d out-of-range",
      "f out-of-range",
      "h empty-repeat",
    ]);
  });

  test("loose blocks are flagged, counted and left out of the program", () => {
    const sheet = sheetWith(turn("a"), repeat("b", [wait("c", -1)]));
    sheet.workspace.getBlockById("b").unplug();
    expect([ids(sheet), sheet.problems(), sheet.looseBlockCount()]).toEqual([["a"], [], 2]);
    const flags = findFlags(sheet, [{ code: "head", message: "Too close.", sourceBlockId: "a" }]);
    expect([..."abc"].map((id) => flags.get(id).tone)).toEqual(["refused", "loose", "invalid"]);
  });
});

describe("a saved workspace", () => {
  const saved = {
    format: 2,
    program: [
      { id: "a", type: "turn", fields: { part: "hand", angle: "−7,5°" } },
      { id: "b", type: "repeat", fields: { count: "" }, body: [] },
      {
        id: "c",
        type: "fly",
        fields: { height: 3 },
        body: [{ id: "d", type: "wait", fields: { durationMs: "1", unit: "s" } }],
      },
    ],
    loose: [{ x: 200, y: 40, blocks: [{ id: "e", type: "grip", fields: { closed: false } }] }],
  };

  test("keeps loose, invalid and unknown blocks", () => {
    const sheet = openSheet();
    sheet.load(saved);
    expect(sheet.save()).toEqual(saved);
    expect(codes(sheet)).toEqual(["a out-of-range", "b not-a-number", "c block-not-allowed"]);
  });

  test("in format 1 opens whole", () => {
    const sheet = openSheet();
    sheet.load({ ...saved, format: 1 });
    expect(sheet.save()).toEqual(saved);
  });

  test("keeps what another challenge does not offer, with both open at once", () => {
    const [narrow, wide] = [openSheet({ limits: { arm: 90 }, allowed: ["turn"] }), openSheet()];
    narrow.load(saved);
    wide.load(saved);
    expect(narrow.save()).toEqual(saved);
    expect(codes(narrow).slice(0, 2)).toEqual(["a unknown-choice", "b block-not-allowed"]);
    expect(codes(wide)[0]).toBe("a out-of-range");
  });

  test.each([
    null,
    [],
    {},
    { ...saved, format: 3 },
    { ...saved, python: 7 },
    { ...saved, program: [{ type: "list", fields: {}, size: 1e9 }] },
    { ...saved, program: [{ type: "wait" }] },
    { ...saved, loose: [{ blocks: [] }] },
  ])("that cannot be read changes nothing (%#)", (bad) => {
    const sheet = sheetWith(turn("a"));
    expect(() => sheet.load(bad)).toThrow("not blocks");
    expect(sheet.program()).toEqual({ nodes: [turn("a")] });
  });

  test("too long for Blockly to build changes nothing", () => {
    const sheet = sheetWith(turn("a"));
    const before = sheet.save();
    const program = Array.from({ length: 5000 }, () => ({ type: "wait", fields: {} }));
    expect(() => sheet.load({ format: 1, program, loose: [] })).toThrow("too many");
    expect(sheet.save()).toEqual(before);
  });
});
