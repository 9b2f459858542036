import { execFileSync } from "node:child_process";
import * as Blockly from "blockly/core";
import { expect, test } from "vitest";
import { everyDraft } from "../editor/draft";
import { fromNodes } from "../editor/from-nodes";
import { kindsOf } from "../editor/sensors";
import { Sheet } from "../editor/sheet";
import { createVocabulary } from "../editor/vocabulary";
import { cordsBlocks, cordsSensors } from "./cords/blocks";

const GROUPS = "repeat variables maths if while for functions lists print sensors".split(" ");
const challenge = {
  order: { x: 1 },
  world: { room: { width: 4, depth: 3, height: 2.5 }, gripper: { start: [1, 1, 1] } },
};
const kinds = kindsOf({ blocks: cordsBlocks, sensors: cordsSensors }, challenge).map(
  ({ check, ...kind }) => kind,
);

const printed = execFileSync(".venv/bin/python", ["-m", "tests.simulator.language.samples"], {
  cwd: new URL("../../..", import.meta.url),
  maxBuffer: 2 ** 26,
});
const samples = JSON.parse(printed, (key, value) => (key === "line" ? undefined : value));

function openSheet(allowed = ["move-to", "wait", ...GROUPS]) {
  return new Sheet(new Blockly.Workspace(), createVocabulary(kinds, allowed));
}

test.each([...samples.keys()])("program %i is the same as blocks, saved and opened", (index) => {
  const { nodes, numbers } = samples[index];
  const [first, second] = [openSheet(), openSheet()];
  first.loadProgram({ nodes });
  second.load(JSON.parse(JSON.stringify(first.save())));
  expect(second.program()).toEqual({ nodes });
  expect(second.problems()).toEqual([]);
  const last = Object.keys(numbers).slice(-8);
  expect(last.map((id) => second.blockNumber(id))).toEqual(last.map((id) => numbers[id]));
});

test("the samples use every block of the language", () => {
  const vocabulary = createVocabulary([], GROUPS);
  const drafts = samples.flatMap(({ nodes }) => everyDraft(fromNodes(nodes, vocabulary)));
  const used = drafts.map(({ type }) => type);
  const language = [...vocabulary.kinds.keys()];
  expect(language.filter((type) => !used.includes(type))).toEqual([]);
});

test("a challenge that opens nothing still shows every block, and loses none", () => {
  const { nodes } = samples[0];
  const sheet = openSheet(["move-to", "wait"]);
  sheet.loadProgram({ nodes });
  expect(sheet.program()).toEqual({ nodes });
  expect(new Set(sheet.problems().map(({ code }) => code))).toEqual(new Set(["block-not-allowed"]));
});
