/** Marks laid over a scene: paths with a direction, and the place of a refusal. */

import {
  CircleGeometry,
  ConeGeometry,
  Group,
  Mesh,
  Quaternion,
  RingGeometry,
  Vector3,
} from "three";
import { Clay } from "./materials";
import { ball, Model, wire } from "./model";
import { PALETTE } from "./palette";

const POINTS_PER_ARROW = 7;
const UP = new Vector3(0, 1, 0);

/** A dot where each path starts and arrowheads along it. Hidden stretches show through faintly. */
export function arrowPaths(paths: Vector3[][], colour: string): Group {
  if (paths.length === 0) return new Group();
  const model = new Model();
  for (const points of paths) {
    model.add(wire(points, 0.02, points.length), colour);
    model.add(ball(0.05, 0.05, 0.05, 6), colour, points[0]?.toArray());
    points.forEach((point, index) => {
      const before = points[index - 1];
      if (!before || (points.length - 1 - index) % POINTS_PER_ARROW) return;
      const turn = new Quaternion().setFromUnitVectors(UP, point.clone().sub(before).normalize());
      model.add(new ConeGeometry(0.065, 0.17, 8).applyQuaternion(turn), colour, point.toArray());
    });
  }
  const solid = model.build(new Clay({ glow: 0.6 }));
  const faint = new Mesh(solid.geometry, new Clay({ opacity: 0.45, glow: 1 }));
  faint.material.depthTest = false;
  faint.renderOrder = 2;
  return new Group().add(solid, faint);
}

/** A ring around a point, with a "!" badge beside it. It faces +Z and shows through everything. */
export function warningMarker(): Mesh {
  const { alarm, white } = PALETTE;
  const marker = new Model()
    .add(new RingGeometry(0.12, 0.2, 24), white)
    .add(new RingGeometry(0.14, 0.18, 24), alarm)
    .add(new CircleGeometry(0.05, 12), white)
    .add(new CircleGeometry(0.033, 12), alarm)
    .add(new CircleGeometry(0.17, 20), white, [0.23, 0.27, 0])
    .add(new CircleGeometry(0.145, 20), alarm, [0.23, 0.27, 0])
    .add(new CircleGeometry(0.026, 10).scale(1, 2.7, 1), white, [0.23, 0.305, 0])
    .add(new CircleGeometry(0.025, 10), white, [0.23, 0.19, 0])
    .build(new Clay({ glow: 1 }));
  marker.material.transparent = true;
  marker.material.depthTest = false;
  marker.renderOrder = 3;
  return marker;
}
