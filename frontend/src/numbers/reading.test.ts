import { afterEach, expect, test } from "vitest";
import { setLanguage } from "../i18n";
import { parseNumber, plainNumber, readNumber } from "./reading";

const RANGE = { min: 0.1, max: 500 };

afterEach(() => setLanguage("en", {}));

test.each([
  ["45", 45],
  [" -12.5 ", -12.5],
  ["12,5", 12.5],
  ["0,125", 0.125],
  ["−30", -30],
  ["– 30", -30],
  ["+7 °", 7],
  ["90º", 90],
  [".5", 0.5],
  ["4.", 4],
  ["４５", 45],
  ["1e-7", 1e-7],
  ["7。5", 7.5],
  ["1.125", 1.125],
  ["1,1250", 1.125],
  ["1,000.5", 1000.5],
  ["1.000,5", 1000.5],
  ["-1.000.000", -1_000_000],
  ["10\u202f000", 10_000],
])("%j reads as %d", (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each([
  "",
  " ",
  "-",
  "°",
  "ten",
  "4 5",
  "1,2,3",
  "0x10",
  "Infinity",
  "1e999",
  "4°5",
  "1,000",
  "1.000",
  "1,000,5",
  "10,00.5",
  "3²",
])("%j is not read as a number", (text) => {
  expect(parseNumber(text)).toBeNaN();
});

test.each([
  ["2,5", 2.5],
  [" 2.5 ", 2.5],
  [",5", 0.5],
  ["12,", 12],
  ["１２", 12],
  ["0.1", 0.1],
  ["500", 500],
])("reads %j as %d", (text, value) => {
  expect(readNumber(text, RANGE)).toEqual({ value });
});

test.each([
  [" ", "Type a number from 0.1 to 500."],
  ["-3", "It cannot be negative."],
  ["−3", "It cannot be negative."],
  ["0", "Too small."],
  ["500.1", "Too big."],
  ...["ten", "1,2,3", "0x10", "Infinity", "4 5", "."].map((text) => [text, "not a number"]),
])("refuses %j", (text, problem) => {
  expect(readNumber(text, RANGE)).toEqual({ problem: expect.stringContaining(problem) });
});

test("writes a number in the reader's language so that it reads back", () => {
  setLanguage("de", {});
  expect(plainNumber(1234.1 + 0.2)).toBe("1234,3");
  expect(readNumber(plainNumber(1234.3), { min: 0, max: 2000 })).toEqual({ value: 1234.3 });
});

test.each([
  ["10,000", [10_000, 10], "Do you mean 10000 or 10?"],
  ["１．５００", [1500, 1.5], "Do you mean 1500 or 1.5?"],
  ["-2,125", [-2125, -2.125], "Do you mean -2125 or -2.125?"],
])("asks about %j", (text, meanings, problem) => {
  expect(readNumber(text, RANGE)).toEqual({ problem, meanings });
});

test("a count takes no fraction", () => {
  expect(readNumber("2,5", RANGE, true)).toEqual({ problem: "Use a whole number." });
});

test.each(["en", "es", "zh-Hans"])("whatever is written in %s reads back", (language) => {
  setLanguage(language, {});
  const values = Array.from({ length: 3000 }, (_, step) => (step * 7 - 9000) / 1000);
  expect(values.map((value) => parseNumber(plainNumber(value)))).toEqual(values);
  expect(values.map((value) => parseNumber(String(value)))).toEqual(values);
});
