import { expect, test } from "vitest";
import type { ServerMessage } from "../../api/types";
import { inWholeAnswers } from "./whole-answers";

function heardAfter(...names: string[]): string[] {
  const heard: string[] = [];
  const receive = inWholeAnswers((message) => heard.push(Reflect.get(message, "name")));
  for (const name of names) {
    const fresh = name.startsWith("fresh");
    receive({ type: fresh ? "frames" : name, fresh, name } as unknown as ServerMessage);
  }
  return heard;
}

test("a run's first messages wait for its state, and keep their order", () => {
  expect(heardAfter("fresh", "trace", "log")).toEqual([]);
  expect(heardAfter("fresh", "trace", "log", "state")).toEqual(["fresh", "trace", "log", "state"]);
});

test("nothing else waits", () => {
  expect(heardAfter("frames", "log", "fresh", "attempt")).toEqual(["frames", "log", "attempt"]);
});

test("half an answer from a lost connection is dropped", () => {
  expect(heardAfter("fresh 1", "log", "snapshot", "fresh 2", "state")).toEqual([
    "snapshot",
    "fresh 2",
    "state",
  ]);
});
