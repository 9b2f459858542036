import { expect, test } from "vitest";
import { sampleWorld } from "./sample-world";
import { tipPaths } from "./tip-paths";

test("a path follows the tip's arc from start to end", () => {
  const [path] = tipPaths(sampleWorld(), [{ start: { shoulder: 0 }, end: { shoulder: 90 } }]);
  expect([path[0].x, path.at(-1).y]).toEqual([3, 5]);
  for (const { x, y } of path) expect(Math.hypot(x, y - 2)).toBeCloseTo(3);
});

test("strokes that leave the tip where it is have no path", () => {
  const strokes = [
    { start: {}, end: {} },
    { start: {}, end: { shoulderRoll: 40 } },
  ];
  expect(tipPaths(sampleWorld(), strokes)).toEqual([]);
});
