import { expect, test } from "vitest";
import { fitted, movedTo, withNewThing, withThing } from "./editing";

const world = {
  room: { width: 4, depth: 3, height: 3 },
  limitN: 200,
  gripper: { start: [3.5, 1.5, 2.5], massKg: 2, speed: 1 },
  furniture: [{ kind: "bed", at: [3.4, 2.1], width: 1.2, depth: 1.8, height: 0.5 }],
  things: [{ kind: "teddy", massKg: 1, at: [0.5, 0.5], goal: [3, 2] }],
  goalsByHand: false,
};

test("a shrinking room takes everything in with it", () => {
  const small = fitted({ ...world, room: { width: 2, depth: 2, height: 2 } });
  expect(small.furniture[0].at).toEqual([1.4, 1.1]);
  expect(small.things[0].goal).toEqual([1.9, 1.9]);
  expect(small.gripper.start).toEqual([1.9, 1.5, 1.9]);
});

test("a thing cannot be dragged onto its own place", () => {
  expect(movedTo(world, { list: "thing", index: 0 }, [3.1, 2])).toBe(world);
});

test("only setting a place takes the places away from the reference", () => {
  expect(withThing(world, 0, { massKg: 3 }).goalsByHand).toBe(false);
  expect(movedTo(world, { list: "goal", index: 0 }, [2, 2]).goalsByHand).toBe(true);
});

test("a new thing gets a free spot", () => {
  expect(withNewThing(world, "duck").things[1].at).toEqual([1, 0.5]);
});
