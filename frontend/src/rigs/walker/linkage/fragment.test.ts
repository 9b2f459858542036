import { expect, test } from "vitest";
import { fromFragment, mechanismOf, PRESETS, resized, solve, toFragment } from ".";

const jamming = { ...resized(PRESETS.jansen, { m: 17, l: -0.125 }), name: "Zoë’s 🦀" };

test("a design survives a link, and a preset's link is its name", () => {
  expect(fromFragment(`#${toFragment(jamming)}`)).toEqual(jamming);
  expect(toFragment(jamming)).toMatch(/^d=[\w-]+$/);
  expect(toFragment(PRESETS.klann)).toBe("klann");
  expect(fromFragment("#constructor")).toBeNull();
});

test("a link that was cut short says so", () => {
  expect(() => fromFragment(toFragment(jamming).slice(0, 90))).toThrow("damaged");
});

test("inside a jam the pins that cannot be placed are left out", () => {
  const pins = solve(mechanismOf(resized(PRESETS.jansen, { m: 17 })), 177.2);
  expect([...pins.keys()].join("")).toBe("AMBCDF");
});
