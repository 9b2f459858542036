import { Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import type { ArmWorld } from "../world";
import { dab, facing, picker } from "./sculpting";

const bald = {
  head: { center: [2, 1, 0], radii: [0.5, 0.5, 0.5] },
  hair: { origin: [2, 1, 0], voxelSize: 0.1, initial: [], target: [] },
  customer: { facingDeg: 0 },
} as unknown as ArmWorld;
const speck = { mode: "add", radius: 0.5, isMirrored: true } as const;

test("the mirror follows the way that the customer looks", () => {
  const place = new Vector3(2, 6, 3);
  expect(dab(bald, place, speck).hair.initial.join(" ")).toBe("2,6,3 2,6,-3");
  expect(dab(facing(bald, 90), place, speck).hair.initial.join(" ")).toBe("2,6,3 -2,6,3");
});

test("hair grows once, never inside the head, and leaves the target when removed", () => {
  const [crown, brush] = [new Vector3(0, 5, 0), { ...speck, radius: 2.5 }];
  const grown = dab(bald, crown, brush);
  expect(grown.hair.initial).toContainEqual([0, 7, 0]);
  expect(grown.hair.initial).not.toContainEqual([0, 4, 0]);
  expect(dab(grown, crown, brush)).toEqual(grown);
  expect(dab(grown, crown, { ...brush, mode: "remove" })).toEqual(bald);
});

test("hair turns with the customer", () => {
  const fringe = dab(bald, new Vector3(6, 2, 0), speck);
  expect(facing(fringe, 90).hair.target).toEqual([[0, 2, -6]]);
});

test("a ray stops at hair, or else at the skin, or misses", () => {
  const down = (x: number) => new Ray(new Vector3(x, 9, 0), new Vector3(0, -1, 0));
  expect(picker(bald)(down(2))?.y).toBe(5);
  expect(picker(dab(bald, new Vector3(0, 8, 0), speck))(down(2))?.y).toBe(8);
  expect(picker(bald)(down(3))).toBeNull();
});
