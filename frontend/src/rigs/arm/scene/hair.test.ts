import { expect, test } from "vitest";
import { armWorld } from "../world";
import { Hair } from "./hair";
import { KEEP, TO_CUT } from "./hair-materials";
import { sampleWorld } from "./sample-world";

const tower = Array.from({ length: 80 }, (_, n) => [n % 2, n >> 2, (n >> 1) % 2]);
const world = armWorld({ world: sampleWorld(tower, tower.slice(0, 30)) });

function drawn(hair) {
  hair.remesh();
  return hair.group.children.map(({ geometry }) =>
    Object.values(geometry.attributes).map(({ array }) =>
      Buffer.from(array.buffer).toString("base64"),
    ),
  );
}

test("a voxel is cut once, and only if it stands", () => {
  const hair = new Hair(world);
  const kinds = [tower[0], tower[0], tower[79], [99, 0, 0]].map((voxel) => hair.cut(voxel));
  expect(kinds).toEqual([KEEP, 0, TO_CUT, 0]);
  expect(hair.standing).toBe(78);
  hair.regrow(true);
  expect(hair.standing).toBe(30);
});

test("meshing only the changed slabs gives the same picture as meshing them all", () => {
  for (const voxel of tower) {
    const [stepwise, atOnce] = [new Hair(world), new Hair(world)];
    const before = drawn(stepwise);
    stepwise.cut(voxel);
    atOnce.cut(voxel);
    expect(drawn(stepwise)).toEqual(drawn(atOnce));
    expect(drawn(stepwise)).not.toEqual(before);
  }
});
