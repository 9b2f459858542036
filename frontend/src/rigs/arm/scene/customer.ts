/** The customer, in a cape on a barber's chair. All of it is sized from the head. */

import {
  type BufferGeometry,
  Color,
  Group,
  LatheGeometry,
  MathUtils,
  Vector2,
  Vector3,
} from "three";
import { Clay, softShadow } from "../../stage/materials";
import { ball, cushion, Model, ring, rod } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import type { ArmWorld, Voxel } from "../world";
import { addFeatures, type Face, SKIN_RADIUS } from "./face";
import type { Lattice } from "./lattice";

const { ink, paper, steel, teal, gold, white } = PALETTE;

/** From the chin down to the floor at the chair's lowest, in head widths (radii). */
const SEATED_HEIGHT = 2.05;
const GLANCE = MathUtils.degToRad(30);

function headWidth({ head }: ArmWorld): number {
  return (head.radii[0] + head.radii[2]) / 2;
}

function chinHeight({ head }: ArmWorld): number {
  return head.center[1] - head.radii[1];
}

/** 0, unless the head is too low for a body under it: then the floor drops, and the robot gets a plinth. */
export function floorHeight(world: ArmWorld): number {
  return Math.min(0, chinHeight(world) - SEATED_HEIGHT * headWidth(world));
}

/** Skin, with a blush on the cheeks and stubble wherever hair grew. */
function skinPaint(world: ArmWorld, hair: Lattice, face: Face): (place: Vector3) => Color {
  const skin = new Color(world.customer.skin);
  const stubble = skin.clone().lerp(new Color(world.customer.hairColor), 0.85);
  const blush = skin.clone().lerp(new Color("#ff5a5a"), 0.4);
  const origin = new Vector3(...world.hair.origin);
  const { voxelSize } = world.hair;
  const cheek = new Vector3(0.53, -0.34, 0.73);
  return (place) => {
    const covered = [0.5, 1, 1.5].filter((depth) => {
      const above = place.clone().setLength(1 + (depth * voxelSize) / headWidth(world));
      const voxel = face.group.localToWorld(above).sub(origin).divideScalar(voxelSize).round();
      return hair.get(voxel.toArray() as Voxel);
    });
    const fromCheek = cheek.distanceTo(place.clone().setX(Math.abs(place.x)));
    const bare = blush.clone().lerp(skin, MathUtils.smoothstep(fromCheek, 0.03, 0.25));
    return bare.lerp(stubble, Math.min(covered.length / 2, 1));
  };
}

function cape(): BufferGeometry {
  const outline = [1.12, -1.02, 1.08, -0.85, 0.98, -0.55, 0.86, -0.28, 0.66, -0.1, 0.36, 0.02];
  const points = [0, 2, 4, 6, 8, 10].map((at) => new Vector2().fromArray(outline, at));
  const shape = new LatheGeometry(points, 56);
  const places = shape.getAttribute("position");
  for (let index = 0; index < places.count; index++) {
    const [x, y, z] = [places.getX(index), places.getY(index), places.getZ(index)];
    const fold = 1 - 0.05 * y * Math.cos(14 * Math.atan2(x, z));
    // The knees push the front of the hem forward.
    places.setXYZ(index, x * fold, y, z * fold * (z > 0 ? 0.8 - 0.2 * y : 0.72));
  }
  shape.computeVertexNormals();
  return shape;
}

/** In head widths, with the chin at the origin and the floor `drop` below it. */
function seatedBody({ customer }: ArmWorld, drop: number): Model {
  const cloth = new Color(customer.cape);
  const model = new Model()
    .add(rod("y", 0.3, 0.4), new Color(customer.skin).multiplyScalar(0.7), [0, 0.1, 0])
    .add(ring(0.38, 0.085), white, [0, 0.02, 0], [Math.PI / 2, 0, 0])
    .add(cape(), ({ y }) => cloth.clone().multiplyScalar(y > -0.15 ? 0.7 : 1))
    .add(cushion(2.1, 0.32, 1.8, 0.15), teal, [0, -1.17, 0])
    .add(cushion(1.9, 1.25, 0.32, 0.15), teal, [0, -0.62, -0.92], [-0.08, 0, 0])
    .add(rod("y", 0.45, 0.14, 0.7), ink, [0, -1.4, 0])
    .add(rod("y", 0.19, drop - 1.4), steel, [0, -(drop + 1.4) / 2, 0])
    .add(rod("y", 0.95, 0.08), ink, [0, 0.04 - drop, 0])
    .add(rod("y", 0.88, 0.14, 0.3), "#9aa6bf", [0, 0.15 - drop, 0])
    .add(cushion(1.2, 0.08, 0.6, 0.04), ink, [0, -1.86, 1.22]);
  for (const side of [-1, 1]) {
    model
      .add(cushion(0.28, 0.18, 1.4, 0.085), teal, [side * 1.18, -0.7, -0.05])
      .add(rod("y", 0.05, 0.45), gold, [side * 1.14, -0.95, 0.42])
      .add(ball(0.16, 0.11, 0.19), customer.skin, [side * 1.13, -0.56, 0.42])
      .add(ball(0.2, 0.17, 0.42), cloth, [side * 1.0, -0.53, 0.03], [0.15, side * 0.3, 0])
      .add(cushion(0.36, 0.75, 0.38, 0.17), "#3d5a99", [side * 0.3, -1.33, 1.02], [-0.12, 0, 0])
      .add(cushion(0.36, 0.22, 0.58, 0.105), gold, [side * 0.3, -1.67, 1.2])
      .add(cushion(0.39, 0.08, 0.62, 0.04), paper, [side * 0.3, -1.78, 1.2])
      .add(rod("z", 0.04, 1.1), steel, [side * 0.5, -1.62, 0.55], [0.45, 0, 0]);
  }
  return model;
}

/** The face is turned a little toward `viewFrom`, the direction of the opening camera. */
export function seatCustomer(world: ArmWorld, hair: Lattice, face: Face, viewFrom: Vector3): Group {
  const { center, radii } = world.head;
  const facing = MathUtils.degToRad(world.customer.facingDeg + 90);
  const width = headWidth(world);
  const floorY = floorHeight(world);

  // The face turns inside the scaling, because the true head does not turn with it.
  const head = new Group().add(face.group);
  head.position.set(...center);
  head.scale.set(...radii);
  face.group.rotation.y = facing + GLANCE * Math.sin(Math.atan2(viewFrom.x, viewFrom.z) - facing);
  const skull = new Model();
  skull.add(ball(SKIN_RADIUS, SKIN_RADIUS, SKIN_RADIUS, 32), skinPaint(world, hair, face));
  addFeatures(skull, world.customer);
  face.group.add(skull.build(new Clay({ glow: 0.3 })));

  const body = seatedBody(world, (chinHeight(world) - floorY) / width).build();
  body.position.set(center[0], chinHeight(world), center[2]);
  body.rotation.y = facing;
  body.scale.setScalar(width);

  const shadow = softShadow(0.3);
  shadow.position.set(center[0], floorY + 0.01, center[2]);
  shadow.scale.setScalar(width * 2);
  return new Group().add(head, body, shadow);
}
