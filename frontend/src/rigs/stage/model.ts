/** Builds a thing out of simple coloured shapes, merged so that it costs one draw call. */

import {
  BufferAttribute,
  type BufferGeometry,
  CatmullRomCurve3,
  Color,
  CylinderGeometry,
  Euler,
  Matrix4,
  Mesh,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { Clay } from "./materials";

export type Triple = [number, number, number];
export type Axis = "x" | "y" | "z";

/** One colour, or a colour for each vertex by its place in the shape. */
export type Paint = string | Color | ((place: Vector3) => Color);

export class Model {
  private readonly shapes: BufferGeometry[] = [];

  /** Takes over `shape`, turns it (radians about X, Y and Z) and moves it to `at`. */
  add(shape: BufferGeometry, paint: Paint, at: Triple = [0, 0, 0], turn: Triple = [0, 0, 0]): this {
    const places = shape.getAttribute("position");
    const colours = new Float32Array(places.count * 3);
    const place = new Vector3();
    const plain = new Color(typeof paint === "function" ? 0 : paint);
    for (let index = 0; index < places.count; index++) {
      const colour =
        typeof paint === "function" ? paint(place.fromBufferAttribute(places, index)) : plain;
      colour.toArray(colours, index * 3);
    }
    shape.setAttribute("color", new BufferAttribute(colours, 3)).deleteAttribute("uv");
    shape.applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...turn)).setPosition(...at));
    this.shapes.push(shape);
    return this;
  }

  /** At least one shape must have been added. */
  build(material = new Clay()): Mesh<BufferGeometry, Clay> {
    return new Mesh(mergeGeometries(this.shapes), material);
  }
}

export function ball(x: number, y = x, z = x, sides = 10): BufferGeometry {
  return new SphereGeometry(1, sides, Math.ceil(sides * 0.6)).scale(x, y, z);
}

/** A cylinder along `axis`, whose far end may have another radius. */
export function rod(
  axis: Axis,
  radius: number,
  length: number,
  farRadius = radius,
): BufferGeometry {
  const shape = new CylinderGeometry(farRadius, radius, length, radius > 0.25 ? 24 : 10);
  if (axis === "x") return shape.rotateZ(-Math.PI / 2);
  return axis === "z" ? shape.rotateX(Math.PI / 2) : shape;
}

/** A ring about Z, or the first `arc` radians of one. */
export function ring(radius: number, thickness: number, arc = Math.PI * 2): BufferGeometry {
  return new TorusGeometry(radius, thickness, 5, Math.ceil(arc * 3.5), arc);
}

/** A box with rounded edges: a ball whose eighths are pulled apart. */
export function cushion(
  width: number,
  height: number,
  depth: number,
  round: number,
): BufferGeometry {
  const shape = new SphereGeometry(round, 12, 7, Math.PI / 12);
  const places = shape.getAttribute("position");
  for (let index = 0; index < places.count; index++) {
    [width, height, depth].forEach((size, axis) => {
      const value = places.getComponent(index, axis);
      const side = Math.abs(value) < 1e-7 ? 0 : Math.sign(value);
      places.setComponent(index, axis, value + side * (size / 2 - round));
    });
  }
  return shape;
}

/** A smooth tube through `points`. */
export function wire(points: Vector3[], radius: number, steps = points.length * 3): BufferGeometry {
  return new TubeGeometry(new CatmullRomCurve3(points), steps, radius, 5);
}
