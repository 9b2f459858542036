/** Changing the hair that a customer comes in with. Places are in voxels, and need not be whole. */

import { MathUtils, type Ray, Vector3 } from "three";
import { uncutHair } from "../scene/hair";
import type { ArmWorld, Voxel } from "../world";

/** From the middle of the head, which keeps the hair within the engine's 128 voxels a side. */
const REACH = 63;
const MARCH = 0.25;
const UP = new Vector3(0, 1, 0);

export interface Brush {
  mode: "add" | "remove";
  /** In voxels. */
  radius: number;
  isMirrored: boolean;
}

export function toLattice({ hair }: ArmWorld, metres: Vector3): Vector3 {
  return metres
    .clone()
    .sub(new Vector3(...hair.origin))
    .divideScalar(hair.voxelSize);
}

function middleOfHead(world: ArmWorld): Vector3 {
  return toLattice(world, new Vector3(...world.head.center));
}

function nearestVoxel(place: Vector3): Voxel {
  // Adding zero turns -0 into 0.
  return place.toArray().map((along) => Math.round(along) + 0) as Voxel;
}

/** Whether a place lies more than `depth` voxels under the skin. */
function isInHead(world: ArmWorld, place: Vector3, depth: number): boolean {
  const radii = new Vector3(...world.head.radii).divideScalar(world.hair.voxelSize);
  return place.clone().sub(middleOfHead(world)).divide(radii.subScalar(depth)).length() < 1;
}

/** The same place on the customer's other side. */
export function mirrored(world: ArmWorld, place: Vector3): Vector3 {
  const facing = MathUtils.degToRad(world.customer.facingDeg);
  const side = new Vector3(0, 0, 1).applyAxisAngle(UP, facing);
  const middle = middleOfHead(world);
  return place.clone().sub(middle).reflect(side).add(middle);
}

/** Finds where a ray, in metres, first meets this world's hair or head. */
export function picker(world: ArmWorld): (ray: Ray) => Vector3 | null {
  const hair = uncutHair(world);
  return ({ origin, direction }) => {
    const place = toLattice(world, origin);
    const toMiddle = middleOfHead(world).sub(place).dot(direction);
    place.addScaledVector(direction, Math.max(0, toMiddle - 2 * REACH));
    for (let gone = 0; gone < 3 * REACH; gone += MARCH) {
      place.addScaledVector(direction, MARCH);
      const voxel = nearestVoxel(place);
      if (hair.get(voxel) || isInHead(world, place, 0)) return new Vector3(...voxel);
    }
    return null;
  };
}

function ball(world: ArmWorld, centre: Vector3, radius: number): Voxel[] {
  const middle = middleOfHead(world);
  const span = Array.from(
    { length: 2 * Math.floor(radius) + 1 },
    (_, at) => at - Math.floor(radius),
  );
  return span
    .flatMap((i) => span.flatMap((j) => span.map((k) => new Vector3(i, j, k))))
    .filter((offset) => offset.length() <= radius)
    .map((offset) => offset.add(centre))
    .filter((place) => place.distanceTo(middle) < REACH)
    .map(nearestVoxel);
}

/** New hair is hair to keep, until the reference is used to make the target again. */
export function dab(world: ArmWorld, centre: Vector3, brush: Brush): ArmWorld {
  const centres = brush.isMirrored ? [centre, mirrored(world, centre)] : [centre];
  const covered = centres.flatMap((place) => ball(world, place, brush.radius));
  const touched = new Map(covered.map((voxel) => [voxel.join(), voxel]));
  const { initial, target } = world.hair;
  if (brush.mode === "remove") {
    const isSpared = (voxel: Voxel) => !touched.has(voxel.join());
    return withHair(world, initial.filter(isSpared), target.filter(isSpared));
  }
  for (const voxel of initial) touched.delete(voxel.join());
  const grown = [...touched.values()].filter(
    (voxel) => !isInHead(world, new Vector3(...voxel), 0.5),
  );
  return withHair(world, [...initial, ...grown], [...target, ...grown]);
}

export function withHair(world: ArmWorld, initial: Voxel[], target = initial): ArmWorld {
  return { ...world, hair: { ...world.hair, initial, target } };
}

/** The customer turns in the chair, and their hair with them. */
export function facing(world: ArmWorld, facingDeg: number): ArmWorld {
  const middle = middleOfHead(world);
  const angle = MathUtils.degToRad(facingDeg - world.customer.facingDeg);
  const turn = (voxel: Voxel) =>
    nearestVoxel(new Vector3(...voxel).sub(middle).applyAxisAngle(UP, angle).add(middle));
  const turned = withHair(world, world.hair.initial.map(turn), world.hair.target.map(turn));
  return { ...turned, customer: { ...world.customer, facingDeg } };
}

/** The middle of the head goes to this height in metres, and the hair with it. */
export function seatedAt(world: ArmWorld, height: number): ArmWorld {
  const { head, hair } = world;
  const [[x, y, z], [hairX, hairY, hairZ]] = [head.center, hair.origin];
  const lifted = Number((hairY + height - y).toFixed(6));
  return {
    ...world,
    head: { ...head, center: [x, height, z] },
    hair: { ...hair, origin: [hairX, lifted, hairZ] },
  };
}
