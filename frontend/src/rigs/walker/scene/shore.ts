/** What stands still: sand, sea, sky, and the goal. */

import {
  CatmullRomCurve3,
  CircleGeometry,
  Color,
  ConeGeometry,
  Group,
  type Mesh,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  type Vector3,
} from "three";
import { Clay } from "../../stage/materials";
import { ball, cushion, Model, rod } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import { scatter } from "../../stage/scatter";
import { matsOf, PILE, rocksOf, WALL, wallAt } from "../beach";
import { COLOURS, type TraceGoal, type WalkGoal } from "../world";
import type { Space } from "./space";

export const SKY = "#cfe9f3";
/** The pebbles repeat this often, so that a walk of any length has some. */
export const PATCH = 12;
export const FLAG_HEIGHT = 3.3;
const WIDE = 160;
const HORIZON = -45;
const ACROSS: [number, number, number] = [-Math.PI / 2, 0, 0];

/** Flat bands of colour, which cost a weak GPU least. */
export function backdrop(): Mesh {
  const model = new Model();
  const band = (near: number, far: number, nearColour: string, farColour: string) => {
    const paint = ({ y }: Vector3) => new Color(y < 0 ? nearColour : farColour);
    model.add(new PlaneGeometry(WIDE, near - far), paint, [0, 0, (near + far) / 2], ACROSS);
  };
  band(30, -4, "#f0d9a4", "#f6e4b8");
  band(-4, -6.5, "#f6e4b8", "#dcc596");
  band(-6.5, -7, "#ffffff", "#e6f7f3");
  band(-7, HORIZON, "#a5e0d8", "#6fb9d2");
  const dusk = ({ y }: Vector3) => new Color(y < 0 ? "#fdeed6" : SKY);
  model.add(new PlaneGeometry(WIDE, 7), dusk, [0, 3.5, HORIZON]);
  model.add(new CircleGeometry(1.5, 24), "#ffdf8e", [-15, 2.4, HORIZON + 0.5]);
  for (let n = 0; n < 26; n++) {
    const at: [number, number, number] = [60 * scatter(n, 1) - 30, 0.02, -8 - 22 * scatter(n, 2)];
    model.add(new CircleGeometry(1, 8).scale(0.6 + scatter(n, 3), 0.09, 1), "#e9f8f7", at, ACROSS);
  }
  return model.build(new Clay({ glow: 1 }));
}

export function pebbles(): Mesh {
  const model = new Model();
  const colours = ["#ffffff", "#d9c08c", "#f3b8a0", "#b9b3a8"];
  for (const patch of [-1, 0, 1]) {
    for (let n = 0; n < 16; n++) {
      const size = 0.04 + 0.06 * scatter(n, 4);
      const z = n % 2 ? 0.7 + 2 * scatter(n, 5) : -2 - 2.5 * scatter(n, 5);
      const x = PATCH * (patch + scatter(n, 6) - 0.5);
      model.add(ball(size * 1.5, size * 0.7, size, 6), colours[n % 4] ?? SKY, [x, 0, z]);
      for (let blade = -1; n % 8 === 0 && blade <= 1; blade++) {
        const grass = new ConeGeometry(0.025, 0.55, 3).translate(0, 0.27, 0);
        model.add(grass, "#8aa85c", [x + 0.2, 0, z], [0, 0, 0.35 * blade]);
      }
    }
  }
  return model.build();
}

/** The flag, its mats and what is in the way, along X from where the beast starts. */
export function course(goal: WalkGoal, space: Space, depth: number): Mesh {
  const { scale } = space;
  const { flag, driftwood, stopWithin = 0 } = goal;
  const x = flag * scale;
  const pennant = new ConeGeometry(0.3, 0.95, 4).rotateZ(-Math.PI / 2).scale(1, 1, 0.1);
  const model = new Model()
    .add(rod("y", 0.035, FLAG_HEIGHT), PALETTE.ink, [x, FLAG_HEIGHT / 2, -depth - 0.5])
    .add(pennant, PALETTE.coral, [x + 0.48, FLAG_HEIGHT - 0.35, -depth - 0.5])
    .add(cushion(0.08, 0.02, depth + 1.4, 0.01), PALETTE.coral, [x, 0, 0.2 - depth / 2]);
  if (goal.slip) {
    const band = new PlaneGeometry(x + WIDE, depth + 2.2);
    model.add(band, COLOURS.softSand, [x / 2, 0.002, 0.2 - depth / 2], ACROSS);
  }
  if (goal.wall) {
    const middle = wallAt(goal) * scale + WALL.width / 2;
    const wall = cushion(WALL.width, WALL.height, depth + 1.4, 0.06);
    model.add(wall, COLOURS.rock, [middle, WALL.height / 2, 0.2 - depth / 2]);
  }
  for (const { at, underside, width } of rocksOf(goal, space)) {
    const ledge = cushion(width, 0.6, depth + 1.6, 0.12);
    const cliff = cushion(width * 0.55, underside + 0.4, 0.7, 0.2);
    model
      .add(ledge, COLOURS.rock, [at * scale, underside + 0.3, -depth / 2 - 0.5])
      .add(cliff, "#aab2bd", [at * scale, underside / 2, -depth - 1.1]);
  }
  for (const at of matsOf(goal)) {
    const mat = new PlaneGeometry(2 * stopWithin * scale, depth + 1.4);
    model.add(mat, COLOURS.mat, [at * scale, 0.005, 0.2 - depth / 2], ACROSS);
  }
  for (const { at, height } of driftwood) {
    const radius = (height * scale) / 4;
    for (const [n, [side, up]] of PILE.entries()) {
      const length = depth + 1 - 0.2 * n;
      const centre = [at * scale + side * radius, up * radius] as const;
      model.add(rod("z", radius, length), COLOURS.wood, [...centre, -depth / 2]);
      model.add(new CircleGeometry(radius * 0.75, 10), "#dcc09a", [
        ...centre,
        (length - depth) / 2 + 0.01,
      ]);
    }
  }
  return model.build();
}

/** The area to draw round: a wash of colour with a dotted edge. */
export function target({ path }: TraceGoal, space: Space): Group {
  if (path.length < 3) return new Group();
  const points = path.map((point) => space.place(point));
  const area = new ShapeGeometry(new Shape(points.map(({ x, y }) => new Vector2(x, y))));
  const wash = new Model().add(area, PALETTE.tealBright).build(new Clay({ opacity: 0.5, glow: 1 }));
  wash.material.depthWrite = false;
  const edge = new CatmullRomCurve3(points, true);
  const dots = new Model();
  for (const at of edge.getSpacedPoints(Math.min(Math.ceil(edge.getLength() / 0.08) + 1, 200))) {
    dots.add(ball(0.026, 0.026, 0.026, 5), COLOURS.target, at.toArray());
  }
  return new Group().add(wash, dots.build(new Clay({ glow: 1 })));
}
