import { readFileSync } from "node:fs";
import { Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import { armPoints } from "../kinematics";
import { armWorld } from "../world";
import { uncutHair, voxelCentre } from "./hair";
import { openingView } from "./opening-view";

const FIRST_CHALLENGE = new URL(
  "../../../../../challenges/shipped/neat-short-haircut.json",
  import.meta.url,
);

test("the first challenge opens on the face, with no joint behind the hair", () => {
  const world = armWorld(JSON.parse(readFileSync(FIRST_CHALLENGE, "utf8")));
  const { from } = openingView(world, uncutHair(world));
  const facing = new Vector3(1, 0, 0).applyAxisAngle(
    new Vector3(0, 1, 0),
    (world.customer.facingDeg * Math.PI) / 180,
  );
  expect(from.dot(facing)).toBeGreaterThan(0.3);
  const hidden = Object.entries(armPoints(world, {})).filter(([, point]) => {
    const sight = new Ray(new Vector3(...point), from);
    return world.hair.initial.some(
      (voxel) => sight.distanceToPoint(voxelCentre(world, voxel)) < world.hair.voxelSize,
    );
  });
  expect(hidden).toEqual([]);
});
