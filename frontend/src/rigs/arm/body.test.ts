import { expect, test } from "vitest";
import solids from "../../../../tests/simulator/rigs/arm/solids.json";
import { fixedCapsules } from "./body";
import { floorHeight } from "./scene/customer";

const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, x) => (typeof x === "number" ? +x.toFixed(6) : x)));

test("the floor and the column are where the engine has them", () => {
  const floor = floorHeight(solids.world);
  expect(rounded({ floor, capsules: fixedCapsules(solids.world, floor) })).toEqual(solids.expect);
});
