import { expect, test } from "vitest";
import { parseNumber } from "./numbers";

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
  "3²",
])("%j is not read as a number", (text) => {
  expect(parseNumber(text)).toBeNaN();
});
