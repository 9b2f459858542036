/** The sailed rotor, and the gears that take its turning down to the crankshaft. */

import {
  ExtrudeGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  Path,
  PlaneGeometry,
  Shape,
  Vector2,
} from "three";
import { TURN } from "../beast";
import { GEAR_TEETH } from "../walk";
import type { Air } from "./air";
import { type Spot, stock, Tubes } from "./tubes";

const RADIUS_PER_TOOTH = 0.013;
const TOOTH_HEIGHT = 0.026;
/** From each gear to the next. */
const BEARINGS = [70, 125, 80].map(MathUtils.degToRad);
const GEAR_COLOURS = ["#e2603c", "#2aa79c", "#e9b04a", "#e2603c"];
const GEARS_Z = 2.02;
const ROTOR_RADIUS = 1.3;
const SAILS = 8;
const SPAR = stock(0.017, "#d9b56a");
const CORD = stock(0.005, "#6b543a");

const polar = (radius: number, angle: number) =>
  new Vector2(radius * Math.cos(angle), radius * Math.sin(angle));

/** From the crankshaft's gear to the rotor's. */
export const GEAR_CENTRES = [new Vector2()];
for (const [index, bearing] of BEARINGS.entries()) {
  const teeth = (GEAR_TEETH[index] ?? 0) + (GEAR_TEETH[index + 1] ?? 0);
  GEAR_CENTRES.push(polar(teeth * RADIUS_PER_TOOTH, bearing).add(GEAR_CENTRES[index] as Vector2));
}

function gearShape(teeth: number): ExtrudeGeometry {
  const radius = teeth * RADIUS_PER_TOOTH;
  const outline = Array.from({ length: teeth }, (_, tooth) =>
    [-0.32, -0.13, 0.13, 0.32].map((offset) => {
      const height = Math.abs(offset) < 0.2 ? TOOTH_HEIGHT : -TOOTH_HEIGHT;
      return polar(radius + height, ((tooth + offset) * TURN) / teeth);
    }),
  );
  const shape = new Shape(outline.flat());
  const spokes = teeth > 12 ? Math.round(teeth / 6) + 1 : 0;
  for (let spoke = 0; spoke < spokes; spoke++) {
    const [from, to] = [(spoke * TURN) / spokes, ((spoke + 1) * TURN) / spokes];
    const [outer, inner] = [radius - 0.065, 0.07];
    const gap = new Path().absarc(0, 0, outer, from + 0.016 / outer, to - 0.016 / outer);
    shape.holes.push(gap.absarc(0, 0, inner, to - 0.016 / inner, from + 0.016 / inner, true));
  }
  return new ExtrudeGeometry(shape, { depth: 0.045, bevelEnabled: false, curveSegments: 3 });
}

/** A triangle of cloth from a spar, sheeted back toward the next one so that the wind turns it. */
function sailShape(spin: number): PlaneGeometry {
  const geometry = new PlaneGeometry(1, 1, 4, 5);
  const [points, uv] = [geometry.getAttribute("position"), geometry.getAttribute("uv")];
  for (let index = 0; index < points.count; index++) {
    const [across, out] = [uv.getX(index), uv.getY(index)];
    const radius = 0.14 + out * (ROTOR_RADIUS - 0.17) * (1 - 0.1 * across);
    const point = polar(radius, (spin * across * 0.72 * TURN) / SAILS);
    points.setXYZ(index, point.x, point.y, across * out * 0.12);
  }
  geometry.computeVertexNormals();
  return geometry;
}

export class Drive extends Group {
  private readonly rotor = new Group();
  private readonly gears: Mesh[];

  /** `spin` is the way that the crankshaft turns. */
  constructor(air: Air, spin: number) {
    super();
    this.gears = GEAR_CENTRES.map((centre, index) => {
      const gear = new Mesh(
        gearShape(GEAR_TEETH[index] ?? 0),
        air.solid(GEAR_COLOURS[index] ?? ""),
      );
      gear.position.set(centre.x, centre.y, GEARS_Z);
      return gear;
    });
    const sails = new InstancedMesh(sailShape(spin), air.solid("#f5ead2", { CLOTH: 1 }), SAILS);
    const spars = new Tubes(air.solid("white"), SAILS * 3);
    const tip = (sail: number): Spot => [
      ...polar(ROTOR_RADIUS, (sail * TURN) / SAILS).toArray(),
      0,
    ];
    for (let sail = 0; sail < SAILS; sail++) {
      sails.setMatrixAt(sail, new Matrix4().makeRotationZ((sail * TURN) / SAILS));
      spars.lay([0, 0, 0], tip(sail), SPAR);
      spars.lay(tip(sail), tip(sail + 1), CORD);
      spars.lay(tip(sail), [0, 0, -0.4], CORD);
    }
    const hub = GEAR_CENTRES.at(-1) as Vector2;
    this.rotor.position.set(hub.x, hub.y, 0);
    this.add(...this.gears, this.rotor.add(sails, spars));
  }

  turnTo(shaft: number): void {
    let angle = shaft;
    for (const [index, gear] of this.gears.entries()) {
      gear.rotation.z = this.rotor.rotation.z = angle;
      const [teeth, next, bearing] = [GEAR_TEETH[index], GEAR_TEETH[index + 1], BEARINGS[index]];
      if (!teeth || !next || bearing === undefined) break;
      // Where this gear shows a tooth to the next, the next shows a gap.
      angle = bearing + Math.PI + Math.PI / next - ((angle - bearing) * teeth) / next;
    }
  }
}
