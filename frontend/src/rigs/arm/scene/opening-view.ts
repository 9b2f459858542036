/** Chooses the first view: the hair to cut, with the face and the arm in the picture too. */

import { MathUtils, Vector3 } from "three";
import type { View } from "../../stage/orbit";
import { robotHeadCentre } from "../body";
import { armPoints } from "../kinematics";
import type { ArmWorld } from "../world";
import { floorHeight } from "./customer";
import { voxelCentre } from "./hair";
import { TO_CUT } from "./hair-materials";
import type { Lattice } from "./lattice";

const ELEVATION = MathUtils.degToRad(21);

/** Degrees from straight ahead of the customer. Any further round, and the face could not be read. */
const TURNS = [-68, -45, -25, 25, 45, 68];

function around(centre: Vector3, radius: number, from: Vector3): Vector3[] {
  const right = new Vector3(from.z, 0, -from.x).normalize();
  return [right, from.clone().cross(right)].flatMap((axis) =>
    [-radius, radius].map((step) => centre.clone().addScaledVector(axis, step)),
  );
}

export function openingView(world: ArmWorld, hair: Lattice): View {
  const head = new Vector3(...world.head.center);
  const toCut = new Vector3();
  let hairRadius = Math.max(...world.head.radii);
  let count = 0;
  for (const voxel of world.hair.initial) {
    const offset = voxelCentre(world, voxel).sub(head);
    hairRadius = Math.max(hairRadius, offset.length());
    if (hair.get(voxel) !== TO_CUT) continue;
    toCut.add(offset.normalize());
    count += 1;
  }
  toCut.divideScalar(count || 1);

  const { shoulder, elbow, wrist, tip } = armPoints(world, {});
  const arm = [shoulder, elbow, wrist, tip].map((point) => new Vector3(...point));
  const alongArm = arm.flatMap((point, at) => [
    point,
    point.clone().lerp(arm[at + 1] ?? point, 0.5),
  ]);
  const heading = new Vector3(tip[0], 0, tip[2]).normalize();
  const merit = (from: Vector3, turn: number) => {
    const inSight = alongArm.map((point) => {
      const offset = point.clone().sub(head);
      if (offset.dot(from) > 0) return 1;
      return Math.min(offset.cross(from).length() / (hairRadius * 1.3), 1);
    });
    // An arm that points at the camera is hard to read, at rest or in mid-swing.
    const sideOn = Math.abs(from.z) + heading.clone().cross(from).length();
    const faceOn = Math.cos(MathUtils.degToRad(turn));
    return from.dot(toCut) + 5 * Math.min(...inSight) + 1.5 * sideOn + 0.5 * faceOn;
  };
  const choices = TURNS.map((turn) => {
    const bearing = MathUtils.degToRad(world.customer.facingDeg + 90 + turn);
    const from = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - ELEVATION, bearing);
    return { from, merit: merit(from, turn) };
  });
  const { from } = choices.reduce((best, choice) => (choice.merit > best.merit ? choice : best));

  return {
    from,
    subject: [
      ...around(head, hairRadius + 0.3, from),
      // Headroom for the arm, which works from above.
      new Vector3(head.x / 2, world.arm.shoulderHeight + world.arm.upperArm * 1.25, head.z / 2),
      ...around(new Vector3(...robotHeadCentre(world)), 0.65, from),
      ...arm.flatMap((point) => around(point, world.arm.jointRadius * 2, from)),
      ...around(head.clone().setY(floorHeight(world)), 0.25, from),
    ],
  };
}
