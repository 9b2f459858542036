/** The barber shop: a tiled floor and four walls, of which those in the camera's way step aside. */

import {
  BoxGeometry,
  CircleGeometry,
  Color,
  Group,
  type Mesh,
  PlaneGeometry,
  Vector3,
} from "three";
import { Clay } from "../../stage/materials";
import { ball, cushion, Model, ring, rod, wire } from "../../stage/model";
import { PALETTE } from "../../stage/palette";

const { paper, white, teal, tealBright, coral, coralDeep, gold, ink } = PALETTE;
const WOOD = "#d9a066";
const TILES = 10;
const WALL_HEIGHT = 12;

/** Half the side of the room as it is modelled; the whole room is scaled to fit the arm. */
const HALF = 4.5;

export const SHOP_BACKGROUND = "#bfe3dd";

function floor(): Mesh {
  const model = new Model();
  const side = (2 * HALF) / TILES;
  for (let tile = 0; tile < TILES * TILES; tile++) {
    const [column, row] = [tile % TILES, Math.floor(tile / TILES)];
    const colour = new Color((column + row) % 2 ? paper : "#d3e3dc");
    const shape = new PlaneGeometry(side, side).rotateX(-Math.PI / 2);
    shape.translate((column + 0.5) * side - HALF, 0, (row + 0.5) * side - HALF);
    // A pool of light in the middle of the room.
    model.add(shape, (place) => colour.clone().multiplyScalar(1 - 0.3 * (place.length() / 6) ** 2));
  }
  return model.build(new Clay({ glow: 1 }));
}

/** Walls are modelled facing +Z, with the floor at y = 0. */
function bareWall(): Model {
  const band = (from: number, to: number) =>
    new PlaneGeometry(2 * HALF, to - from, 6).translate(0, (from + to) / 2, 0);
  const shaded = (colour: string) => (place: Vector3) =>
    new Color(colour).multiplyScalar(1 - 0.2 * (place.x / HALF) ** 4);
  const model = new Model()
    .add(band(0, 1.3), shaded("#5fb8ae"))
    .add(band(1.3, WALL_HEIGHT), shaded("#cfeee8"))
    .add(new BoxGeometry(2 * HALF, 0.1, 0.1), paper, [0, 1.3, 0])
    .add(new BoxGeometry(2 * HALF, 0.18, 0.08), teal, [0, 0.09, 0]);
  for (let flag = 0; flag < 18; flag++) {
    const x = (flag + 0.5) / 2 - HALF;
    const sag = Math.sin(((flag % 6) + 0.5) * (Math.PI / 6));
    const colour = [coral, gold, white, teal][flag % 4] ?? coral;
    model.add(new CircleGeometry(0.23, 3, -Math.PI / 2), colour, [x, 4.1 - 0.3 * sag, 0.03]);
  }
  return model;
}

function addPole(model: Model, x: number): void {
  model.add(rod("y", 0.16, 1.3), white, [x, 2.4, 0.25]).add(ball(0.17), paper, [x, 3.27, 0.25]);
  for (const y of [1.72, 3.08]) model.add(rod("y", 0.21, 0.12), gold, [x, y, 0.25]);
  [coral, "#3d5a99"].forEach((colour, half) => {
    const turns = Array.from({ length: 21 }, (_, step) =>
      new Vector3().setFromCylindricalCoords(0.13, step * 0.75 + half * Math.PI, step * 0.063),
    );
    model.add(wire(turns, 0.055, 32), colour, [x, 1.77, 0.25]);
  });
}

function addMirror(model: Model, x: number): void {
  model
    .add(ring(0.75, 0.06), white, [x, 2.6, 0.04])
    .add(
      new CircleGeometry(0.75, 22),
      ({ y }) => new Color("#a9d3ec").lerp(new Color(white), 0.45 + y / 2),
      [x, 2.6, 0.03],
    )
    .add(new PlaneGeometry(0.1, 0.9), white, [x - 0.2, 2.7, 0.04], [0, 0, -0.6])
    .add(new BoxGeometry(2, 0.95, 0.55), paper, [x, 0.5, 0.28])
    .add(new BoxGeometry(2.15, 0.1, 0.65), WOOD, [x, 1.02, 0.32]);
  for (const side of [-1, 1]) {
    model.add(new PlaneGeometry(0.85, 0.7), PALETTE.sand, [x + side * 0.47, 0.52, 0.565]);
    model.add(ball(0.045, 0.045, 0.045, 6), coralDeep, [x + side * 0.15, 0.6, 0.58]);
  }
  addBottles(model, x + 0.25, 1.07);
}

function addBottles(model: Model, x: number, y: number): void {
  [coral, "#8b6fe8", gold].forEach((colour, index) => {
    const height = 0.26 + 0.1 * ((index * 2) % 3);
    model.add(rod("y", 0.09, height), colour, [x + index * 0.27, y + height / 2, 0.2]);
    model.add(rod("y", 0.04, 0.1), ink, [x + index * 0.27, y + height + 0.05, 0.2]);
  });
}

function addWindow(model: Model, x: number): void {
  const sky = ({ y }: Vector3) => new Color("#e8f7ff").lerp(new Color("#7cc8ff"), 0.5 + y / 1.6);
  model
    .add(new BoxGeometry(2, 1.7, 0.08), white, [x, 2.55, 0])
    .add(new PlaneGeometry(1.8, 1.5), sky, [x, 2.55, 0.05])
    .add(new CircleGeometry(0.2, 14), gold, [x + 0.5, 2.95, 0.06])
    .add(new BoxGeometry(0.06, 1.5, 0.06), white, [x, 2.55, 0.06])
    .add(new BoxGeometry(1.8, 0.06, 0.06), white, [x, 2.55, 0.06])
    .add(new BoxGeometry(2.2, 0.09, 0.3), WOOD, [x, 1.68, 0.1])
    .add(cushion(1.9, 0.22, 0.6, 0.1), coral, [x, 0.6, 0.38]);
  for (const side of [-1, 1])
    model.add(new BoxGeometry(0.1, 0.5, 0.45), WOOD, [x + side * 0.75, 0.25, 0.38]);
}

function addPlant(model: Model, x: number): void {
  model.add(rod("y", 0.22, 0.5, 0.32), coralDeep, [x, 0.25, 0.5]);
  for (let leaf = 0; leaf < 6; leaf++) {
    const shape = ball(0.13, 0.55, 0.07, 7)
      .translate(0, 0.5, 0)
      .rotateX(0.2 + 0.2 * (leaf % 2));
    model.add(shape, leaf % 2 ? "#3fa55c" : tealBright, [x, 0.45, 0.5], [0, leaf * 1.05, 0]);
  }
}

export class Shop {
  readonly group = new Group();
  private readonly walls: Mesh[];

  /** `centre` is the middle of the floor; nothing stands within `clearRadius` of it. */
  constructor(centre: Vector3, clearRadius: number) {
    this.walls = [0, 1, 2, 3].map((quarter) => {
      const model = bareWall();
      if (quarter % 2) {
        addMirror(model, -0.6);
        addPlant(model, 1.4);
      } else {
        addWindow(model, 3.3);
        addPole(model, 1.7);
      }
      const wall = model.build(new Clay({ glow: 0.55 }));
      wall.rotation.y = (quarter * Math.PI) / 2;
      wall.translateZ(-HALF);
      return wall;
    });
    this.group.add(floor(), ...this.walls);
    // Drawn after what stands in front of it, so that hidden pixels are skipped.
    for (const part of this.group.children) part.renderOrder = 1;
    this.group.position.copy(centre);
    this.group.scale.setScalar(Math.max(1, clearRadius / (HALF - 0.8)));
  }

  clearView(camera: Vector3): void {
    for (const wall of this.walls) wall.visible = wall.worldToLocal(camera.clone()).z > 1.2;
  }
}
