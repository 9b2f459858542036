import { afterEach, expect, test } from "vitest";
import cases from "../../../tests/simulator/shown_scores.json";
import { formatScore, setLanguage, t } from ".";

afterEach(() => setLanguage("en", {}));

test.each(cases as [number, number | null, number][])(
  "%s with a goal of %s is shown as the engine shows it",
  (value, goal, shown) => {
    expect(formatScore(value, goal ?? undefined)).toBe(shown.toFixed(1));
  },
);

test("the decimal mark is the reader's", () => {
  setLanguage("es", {});
  expect(formatScore(65.66)).toBe("65,7");
  expect(t("{low} to {high}", { low: 0.25, high: 10000 })).toBe("0,25 to 10000");
});
