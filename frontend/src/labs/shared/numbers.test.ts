import { afterEach, expect, test } from "vitest";
import { setLanguage } from "../../i18n";
import { plainNumber, readNumber } from "./numbers";

const RANGE = { min: 0.1, max: 500 };

afterEach(() => setLanguage("en", {}));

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
  ...["ten", "1,2,3", "1,000.5", "0x10", "1e2", "Infinity", "4 5", "."].map((text) => [
    text,
    "not a number",
  ]),
])("refuses %j", (text, problem) => {
  expect(readNumber(text, RANGE)).toEqual({ problem: expect.stringContaining(problem) });
});

test("writes a number in the reader's language so that it reads back", () => {
  setLanguage("de", {});
  expect(plainNumber(1234.1 + 0.2)).toBe("1234,3");
  expect(readNumber(plainNumber(1234.3), { min: 0, max: 2000 })).toEqual({ value: 1234.3 });
});
