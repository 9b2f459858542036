import { expect, test } from "vitest";
import type { TraceStep } from "../api/types";
import { Trace } from "./trace";

const read = (value: string) => [{ sensor: "tool_x", call: "tool_x()", value }];
const step = (id: string | null, commands: number, more: Partial<TraceStep> = {}): TraceStep => ({
  sourceBlockId: id,
  executedCommandCount: commands,
  printedCount: 0,
  ...more,
});
const trace = new Trace({
  type: "trace",
  isCutShort: false,
  printed: ["done"],
  steps: [
    step("call", 0, { readings: read("1.0") }),
    step("move", 0, { variables: { local: "1.0" } }),
    step("print", 1, { variables: { local: null, total: "2" } }),
    step(null, 1, { printedCount: 1 }),
  ],
});

test("a function's variables go out of sight, and come back on looking back", () => {
  expect([...trace.valuesAt(3, "variables")]).toEqual([["total", "2"]]);
  expect([...trace.valuesAt(1, "variables")]).toEqual([["local", "1.0"]]);
});

test("a reading is drawn until the rig has moved", () => {
  expect([1, 2].map((index) => trace.readingsAt(index))).toEqual([read("1.0"), []]);
});

test("a move belongs to the last statement before it, and never to the end", () => {
  expect([0, 1].map((commands) => trace.giverAfter(commands))).toEqual([1, 2]);
});
