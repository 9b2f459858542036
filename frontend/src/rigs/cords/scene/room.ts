/** The bedroom itself: a floor ruled in metres, four walls, and the winches. */

import { CircleGeometry, Group, type Mesh, PlaneGeometry, type Vector3 } from "three";
import { Clay } from "../../stage/materials";
import { ball, Model, rod } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import type { Tags } from "../../stage/tags";
import { CORDS } from "../tension";
import type { CordsWorld, Point } from "../world";
import { DARK_WOOD, LEAF, onStage, slab, VIOLET, WOOD } from "./space";

type Size = CordsWorld["room"];

const { paper, white, ink, slate, teal, tealBright, coral, coralDeep, gold } = PALETTE;
const FLAGS = [coral, gold, tealBright, VIOLET];
const AXIS_COLOURS = { x: coralDeep, y: teal, z: "#5b43b8" };
const GRID = 0.5;
const FLAT = -Math.PI / 2;

export function anchorsOf({ width, depth, height }: Size): Vector3[] {
  const corners: Point[] = [
    [0, 0, height],
    [width, 0, height],
    [width, depth, height],
    [0, depth, height],
  ];
  return corners.map(onStage);
}

function marks(length: number, step: number): number[] {
  return Array.from({ length: Math.floor(length / step + 1e-9) + 1 }, (_, index) => index * step);
}

function floor({ width, depth }: Size): Mesh {
  const model = new Model();
  model.add(slab(width + 0.12, 0.14, depth + 0.12), DARK_WOOD, [width / 2, -0.075, -depth / 2]);
  for (const x of marks(width - 1e-6, 1)) {
    for (const y of marks(depth - 1e-6, 1)) {
      const [across, along] = [Math.min(1, width - x), Math.min(1, depth - y)];
      const tile = new PlaneGeometry(across, along).rotateX(FLAT);
      model.add(tile, (x + y) % 2 ? "#f1d9ae" : "#f8e7c6", [x + across / 2, 0, -y - along / 2]);
    }
  }
  return model.build(new Clay({ glow: 0.7 }));
}

function grid({ width, depth }: Size): Mesh {
  const model = new Model();
  const line = (at: number, across: number, along: number, place: Point) => {
    const bold = at % 1 === 0 ? 0.022 : 0.01;
    const shape = new PlaneGeometry(across || bold, along || bold).rotateX(FLAT);
    model.add(shape, "#bd9560", onStage(place).toArray());
  };
  for (const x of marks(width, GRID)) line(x, 0, depth, [x, depth / 2, 0.006]);
  for (const y of marks(depth, GRID)) line(y, width, 0, [width / 2, y, 0.006]);
  return model.build(new Clay({ glow: 1 }));
}

/** It stands on the origin and faces +Z. All on it is flat, since nothing there can be bumped. */
function wall(length: number, height: number, colour: string, hasWindow: boolean): Mesh {
  const model = new Model();
  const patch = (w: number, h: number, paint: string, x: number, y: number, layer: number) =>
    model.add(new PlaneGeometry(w, h), paint, [x, y, layer * 0.004 - 0.03]);
  const disc = (radius: number, paint: string, x: number, y: number, layer: number) =>
    model.add(new CircleGeometry(radius, 20), paint, [x, y, layer * 0.004 - 0.03]);
  patch(length + 0.06, height, colour, 0, height / 2, 0);
  patch(length, 0.9, paper, 0, 0.45, 1);
  patch(length, 0.04, white, 0, 0.92, 2);
  patch(length, 0.1, WOOD, 0, 0.05, 2);
  const y = height * 0.6;
  if (hasWindow) {
    patch(1.3, 0.95, white, 0, y, 3);
    patch(1.18, 0.83, "#9fd8f7", 0, y, 4);
    disc(0.12, gold, 0.3, y + 0.2, 5);
    for (const x of [-0.4, -0.3, -0.2]) disc(x === -0.3 ? 0.09 : 0.065, white, x, y + 0.18, 5);
    patch(1.18, 0.18, "#7ccb8b", 0, y - 0.325, 5);
    patch(0.04, 0.85, white, 0, y, 6);
    for (const side of [-1, 1]) patch(0.22, 1.1, coral, side * 0.68, y - 0.02, 7);
    patch(1.7, 0.04, DARK_WOOD, 0, y + 0.54, 8);
  } else {
    patch(0.7, 0.55, DARK_WOOD, 0, y, 3);
    patch(0.6, 0.45, ink, 0, y, 4);
    disc(0.11, gold, -0.1, y + 0.03, 5);
    disc(0.05, tealBright, 0.16, y - 0.09, 5);
    disc(0.025, LEAF, 0.17, y + 0.12, 5);
  }
  const flags = Math.round(length / 0.25);
  for (let flag = 0; flag < flags; flag++) {
    const along = (flag + 0.5) / flags;
    const sag = 0.16 * Math.abs(Math.sin(along * 2 * Math.PI));
    const shape = new CircleGeometry(0.1, 3, FLAT);
    model.add(shape, FLAGS[flag % 4] ?? coral, [(along - 0.5) * length, height - 0.16 - sag, 0.01]);
  }
  return model.build(new Clay({ glow: 0.65 }));
}

function winches(size: Size): Mesh {
  const model = new Model();
  const { width, depth, height } = size;
  for (const anchor of anchorsOf(size)) {
    model.add(ball(0.085), teal, anchor.toArray());
    model.add(rod("y", 0.11, 0.03), gold, anchor.toArray());
  }
  // The height is read off the left and right posts of the opening view.
  for (const [x, z] of [
    [width, 0],
    [0, -depth],
  ] as const) {
    model.add(rod("y", 0.016, height), slate, [x, height / 2, z]);
    for (const y of marks(height, GRID)) model.add(ball(0.032), AXIS_COLOURS.z, [x, y, z]);
  }
  return model.build();
}

function label(size: Size, tags: Tags): void {
  const { width, depth, height } = size;
  const write = (axis: keyof typeof AXIS_COLOURS, length: number, place: (at: number) => Point) => {
    for (const at of marks(axis === "z" ? length - 0.3 : length, 1)) {
      if (at || axis === "x") tags.add(`${axis} ${at}`, AXIS_COLOURS[axis], onStage(place(at)));
    }
  };
  write("x", width, (x) => [x, -0.22, -0.1]);
  write("y", depth, (y) => [-0.3, y, 0]);
  write("z", height, (z) => [width + 0.2, 0, z]);
  anchorsOf(size).forEach((anchor, cord) => {
    tags.add(CORDS[cord] ?? "", ink, anchor, { lift: 15 });
  });
}

/** Walls are one-sided, so those between the camera and the room do not show. */
export function buildRoom(size: Size, tags: Tags): Group {
  const { width, depth, height } = size;
  const middles: Point[] = [
    [width / 2, depth, 0],
    [0, depth / 2, 0],
    [width / 2, 0, 0],
    [width, depth / 2, 0],
  ];
  const walls = middles.map((middle, side) => {
    const isEnd = side % 2 === 1;
    const mesh = wall(isEnd ? depth : width, height, isEnd ? "#a9d8d1" : "#c2e7e1", !isEnd);
    mesh.position.copy(onStage(middle));
    mesh.rotation.y = (side * Math.PI) / 2;
    return mesh;
  });
  label(size, tags);
  return new Group().add(floor(size), grid(size), winches(size), ...walls);
}
