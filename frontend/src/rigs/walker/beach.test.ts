import { expect, test } from "vitest";
import { climb, PILE } from "./beach";
import { allBars, mechanismOf, PRESETS, solve } from "./linkage";

const leg = PRESETS.jansen;
const [GROUND, HEIGHT] = [-84.1, 30];

function placesAt(deg: number) {
  return new Map([...solve(mechanismOf(leg), deg)].map(([pin, [x, y]]) => [pin, { x, y }]));
}

/** How far the deepest bit of any bar is inside a log of the pile at `x`. */
function depth(deg: number, x: number, raised: number): number {
  const [places, radius] = [placesAt(deg), HEIGHT / 4];
  let deepest = 0;
  for (const { pins } of allBars(leg)) {
    const [from, to] = pins.map((pin) => places.get(pin));
    for (let share = 0; from && to && share <= 1; share += 1 / 32) {
      const across = from.x + share * (to.x - from.x) - x;
      const up = from.y + share * (to.y - from.y) + raised - GROUND;
      for (const [side, level] of PILE) {
        deepest = Math.max(
          deepest,
          radius - Math.hypot(across - side * radius, up - level * radius),
        );
      }
    }
  }
  return deepest;
}

test("a leg is raised clear of a pile wherever they meet, and not at all far from one", () => {
  let [plain, raised] = [0, 0];
  for (let deg = 0; deg < 360; deg += 20) {
    const by = (x: number) => climb(leg, placesAt(deg), [{ x, y: GROUND, height: HEIGHT }]);
    for (let x = -80; x <= 60; x += 4) {
      plain = Math.max(plain, depth(deg, x, 0));
      raised = Math.max(raised, depth(deg, x, by(x)));
    }
    expect(by(150)).toBe(0);
  }
  expect(plain).toBeGreaterThan(7);
  expect(raised).toBeCloseTo(0);
});
