import { expect, test } from "vitest";
import { changes, moveAdvice } from "./posing";
import type { Joint } from "./world";

const joint = { id: "elbow", name: "Elbow", minDeg: -90, maxDeg: 90, initialDeg: 0 } as Joint;

test("a typed angle takes either decimal mark, and a doubtful one is asked about", () => {
  expect(changes([{ joint, text: "7,5" }], {})).toEqual([["elbow", 7.5]]);
  expect(changes([{ joint, text: "10,000" }], {})).toEqual([]);
  expect(moveAdvice({ joint, text: "10,000" })).toBe("Do you mean 10000 or 10?");
});
