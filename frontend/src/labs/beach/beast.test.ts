import { describe, expect, test } from "vitest";
import { analyse, type Linkage, PRESETS, resized, toFragment } from "../../rigs/walker/linkage";
import { type Beast, SINK, TURN } from "./beast";
import { type Design, readDesign } from "./design";
import { Governor } from "./quality";
import { MAX_WIND, STARTING_WIND, Walk, windAt } from "./walk";

const { jansen } = PRESETS;

function reflected(linkage: Linkage): Linkage {
  return {
    ...linkage,
    fixed: linkage.fixed.map((pin) => ({ ...pin, x: -pin.x })),
    free: linkage.free.map((pin) => ({ ...pin, side: pin.side === "left" ? "right" : "left" })),
  };
}

const DESIGNS: Record<string, Linkage> = {
  ...PRESETS,
  "Jansen's, reflected": reflected(jansen),
  "Chebyshev's, reflected": reflected(PRESETS.chebyshev),
  "Jansen's with a short crank": resized(jansen, { m: 9 }),
  "a foot on the crank": { ...jansen, foot: "B" },
};
const ANGLES = Array.from({ length: 360 }, (_, step) => ((step + 0.37) * TURN) / 360);
const steady = (wind: number) => ({ wind, hasGusts: false });
const beastOf = (linkage: Linkage) => (readDesign(toFragment(linkage)) as Design).beast;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const feetDown = (beast: Beast, shaft: number) =>
  beast.legs.filter((leg) => beast.isDown(beast.sole(leg, shaft))).length;

describe.each(Object.entries(DESIGNS))("%s", (_, linkage) => {
  const beast = beastOf(linkage);

  test("has six mirrored pairs, 30° apart", () => {
    for (const facing of [1, -1]) {
      const phases = beast.legs.filter((leg) => leg.facing === facing).map((leg) => leg.phase);
      const degrees = phases.map((phase) => Math.round(((phase - phases[0]) * 360) / TURN));
      expect(degrees).toEqual([0, 30, 60, 90, 120, 150]);
    }
  });

  test("drives every leg from its own crank on the one shaft", () => {
    for (const leg of beast.legs) {
      const [x, y] = beast.pins(leg, 1).get(linkage.crank.pins[1]);
      expect(Math.cos(Math.atan2(y, x) - 1 - leg.phase)).toBeCloseTo(1, 9);
    }
  });

  test("rests on a foot, with nothing else in the sand", () => {
    for (const shaft of ANGLES.filter((_, step) => step % 5 === 0)) {
      const hip = beast.hipHeight(shaft);
      const soles = beast.legs.map((leg) => hip + beast.sole(leg, shaft)[1]);
      expect(Math.min(...soles)).toBeCloseTo(-SINK, 9);
      expect(feetDown(beast, shaft)).toBeGreaterThan(0);
      const knees = beast.legs
        .flatMap((leg) => [...beast.pins(leg, shaft)])
        .filter(([pin]) => pin !== linkage.foot);
      expect(hip + Math.min(...knees.map(([, [, y]]) => y))).toBeGreaterThan(0);
    }
  });

  test("every standing foot, mirrored or not, goes back as fast as the body goes on", () => {
    expect(beast.metresPerRadian).toBeGreaterThan(0.05);
    for (const leg of beast.legs) {
      const speeds = ANGLES.filter((shaft) => beast.isDown(beast.sole(leg, shaft))).map(
        (shaft) =>
          (beast.sole(leg, shaft + beast.spin * 1e-5)[0] - beast.sole(leg, shaft)[0]) / 1e-5,
      );
      expect(mean(speeds) / beast.metresPerRadian).toBeCloseTo(-1, 1);
    }
  });

  test("walks as far as its shaft has turned, leaving prints beneath itself", () => {
    const walk = new Walk(beast);
    const prints = walk.advance(12, steady(MAX_WIND));
    expect(walk.distance).toBeCloseTo(walk.shaft * beast.spin * beast.metresPerRadian, 9);
    expect(prints.length).toBe(walk.steps);
    expect(new Set(prints.map((print) => print.z)).size).toBe(12);
    expect(Math.abs(prints.at(-1).x - walk.distance)).toBeLessThan(2.5);
  });
});

test("the shaft turns whichever way the design needs, and a foot above its frame gets stilts", () => {
  expect(new Set(Object.values(DESIGNS).map((linkage) => beastOf(linkage).spin)).size).toBe(2);
  expect(beastOf(jansen).stilt).toBe(0);
  expect(beastOf(PRESETS.klann).stilt).toBe(0);
  expect(beastOf(PRESETS.chebyshev).stilt).toBeGreaterThan(1);
});

test("Jansen's pairs share a crank, and keep about half their feet down", () => {
  const beast = beastOf(jansen);
  expect(beast.legs[1].phase).toBeCloseTo(beast.legs[0].phase);
  expect(new Set(ANGLES.map((shaft) => feetDown(beast, shaft)))).toEqual(new Set([6, 7]));
  const scale = (beast.hipHeight(0) + SINK) / (84.03 + 7.8);
  expect(beast.metresPerRadian / scale).toBeCloseTo(19.47, 1);
});

test.each(["A", "C"])("a foot at %s, which goes nowhere, leaves the beast where it is", (foot) => {
  const linkage = { ...jansen, foot };
  expect(analyse(linkage).verdict).toBe("turns");
  const walk = new Walk(beastOf(linkage));
  walk.advance(5, steady(MAX_WIND));
  expect(walk.distance).toBeLessThan(0.01);
  expect(walk.beast.hipHeight(walk.shaft)).toBeGreaterThan(0.5);
});

describe("the wind", () => {
  test("spools the rotor up, and a calm brings it to a dead stop", () => {
    const walk = new Walk(beastOf(jansen));
    const speedAfter = (seconds: number, wind: number) => {
      walk.advance(seconds, steady(wind));
      return walk.rotorSpeed;
    };
    const [early, later, top] = [speedAfter(0.5, 12), speedAfter(2, 12), speedAfter(20, 12)];
    expect(early).toBeGreaterThan(0);
    expect(early).toBeLessThan(later / 2);
    expect(later).toBeLessThan(top * 0.8);
    expect(speedAfter(0.5, 0)).toBeGreaterThan(top / 2);
    expect(speedAfter(5, 0)).toBe(0);
    const { distance, steps } = walk;
    expect(speedAfter(5, STARTING_WIND)).toBe(0);
    expect(walk).toMatchObject({ distance, steps, pace: 0 });
  });

  test("makes twelve steps a turn, at any frame rate", () => {
    for (const frames of [20, 1200]) {
      const walk = new Walk(beastOf(jansen));
      for (let frame = 0; frame < frames; frame++) walk.advance(20 / frames, steady(12));
      expect(Math.abs(walk.steps - (12 * Math.abs(walk.shaft)) / TURN)).toBeLessThan(1.5);
      // The shaft settles at 2.45 rad/s, and loses 2.2 s to spooling up.
      expect(Math.abs(walk.shaft)).toBeCloseTo(2.45 * (20 - 2.2), 1);
    }
  });

  test("gusts around its setting, within the range, and never in a calm", () => {
    const winds = (wind: number) => ANGLES.map((_, time) => windAt({ wind, hasGusts: true }, time));
    expect(mean(winds(6))).toBeCloseTo(6, 1);
    expect(Math.max(...winds(6))).toBeGreaterThan(7.5);
    expect(Math.max(...winds(MAX_WIND))).toBe(MAX_WIND);
    expect(Math.max(...winds(0))).toBe(0);
  });
});

test.each([
  [toFragment(resized(jansen, { m: 17 })), "jams at pin E when the crank reaches 177.1°"],
  [toFragment(resized(jansen, { j: 5 })), "cannot be put together at pin"],
  [toFragment({ ...jansen, bars: jansen.bars.filter(({ id }) => id !== "h") }), "flop: H"],
  [
    toFragment({ ...jansen, bars: [...jansen.bars, { id: "x", pins: ["H", "A"], length: 80 }] }),
    "locked",
  ],
  ["d=abc", "link is damaged"],
])("a design that cannot walk is explained (%#)", (fragment, words) => {
  expect(readDesign(fragment)).toEqual({ problem: expect.stringContaining(words) });
});

test("quality steps down on slow frames, but not on a hiccup", () => {
  const governor = new Governor(false);
  for (let frame = 0; frame < 600; frame++) governor.record(frame % 100 ? 17 : 2000);
  expect(governor.level).toBe("best");
  const seen = new Set();
  for (let frame = 0; frame < 200; frame++) {
    governor.record(100);
    seen.add(governor.level);
  }
  expect([...seen]).toEqual(["best", "good", "plain", "fastest"]);
  expect(new Governor(true).level).toBe("fastest");
});
