import { afterEach, expect, test } from "vitest";
import { setLanguage, tn } from ".";

afterEach(() => setLanguage("en", {}));

function polish(n: number): number {
  if (n === 1) return 0;
  return n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2;
}

test("the catalogue's rule chooses among three forms", () => {
  const forms = ["blok", "bloki", "bloków"];
  const rule = Array.from({ length: 200 }, (_, count) => polish(count)).join("");
  setLanguage("pl", { block: forms, "Plural-Forms": rule });
  for (let count = 0; count < 1200; count++) {
    expect(tn("block", "blocks", count)).toBe(forms[polish(count)]);
  }
});

test("what is not translated follows the English rule", () => {
  setLanguage("zh-Hans", { "Plural-Forms": "0".repeat(200) });
  expect([0, 1, 2].map((n) => tn("block", "blocks", n))).toEqual(["blocks", "block", "blocks"]);
});
