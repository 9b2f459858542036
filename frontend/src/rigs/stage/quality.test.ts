import { expect, test } from "vitest";
import { Quality } from "./quality";

function play(quality, frameTimes) {
  for (const frameMs of frameTimes) quality.record(frameMs);
  return [quality.movingRatio, quality.allowsEffects];
}

test("a slow machine loses sharpness first and effects last, but its stills stay sharp", () => {
  const quality = new Quality(3, false);
  const slow = Array(9).fill(80);
  expect(quality.movingRatio).toBe(2);
  expect(play(quality, slow)).toEqual([1, true]);
  expect(play(quality, slow)).toEqual([0.7, true]);
  expect(play(quality, slow)).toEqual([0.7, false]);
  expect(quality.stillRatio).toBe(2);
});

test("hiccups cost nothing", () => {
  expect(play(new Quality(2, false), [16, 900, 16, 16, 400, 16, 16, 90, 16])).toEqual([2, true]);
});

test("software drawing is not called slow for resting between frames", () => {
  expect(play(new Quality(2, true), Array(27).fill(67))).toEqual([1, true]);
});
