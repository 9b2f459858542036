/** Chooses the first view: the hair to cut, with the face and the arm in the picture too. */

import { MathUtils, Vector3 } from "three";
import type { View } from "../../stage/orbit";
import { armPoints } from "../kinematics";
import type { ArmWorld } from "../world";
import { floorHeight } from "./customer";
import { voxelCentre } from "./hair";
import { TO_CUT } from "./hair-materials";
import type { Lattice } from "./lattice";
import { robotHeadCentre } from "./robot-body";

const ELEVATION = MathUtils.degToRad(17);

/** Degrees from straight ahead of the face. Any further round, and it could not be read. */
const TURNS = [-60, -50, -40, -30, 30, 40, 50, 60];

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
  const merit = (from: Vector3, turn: number) => {
    const inSight = arm.map((point) => {
      const offset = point.clone().sub(head);
      return Math.min(offset.cross(from).length() / (hairRadius * 1.3), 1);
    });
    return from.dot(toCut) + Math.min(...inSight) + 0.6 * Math.cos(MathUtils.degToRad(turn));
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
      ...around(head, hairRadius + 0.45, from),
      ...around(new Vector3(...robotHeadCentre(world)), 0.65, from),
      ...arm.flatMap((point) => around(point, world.arm.jointRadius * 2, from)),
      ...around(head.clone().setY(floorHeight(world)), 0.25, from),
    ],
  };
}
