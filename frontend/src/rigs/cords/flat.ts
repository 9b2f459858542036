/** The room as a plan, and from the side. */

import type { Pose, PublicChallenge } from "../../api/types";
import { t } from "../../i18n";
import type { RigScene } from "../rig";
import { hatching, type Pen, type Spot } from "../stage/flat/pen";
import { FlatScene, type FlatView, type Shown } from "../stage/flat/scene";
import { PALETTE } from "../stage/palette";
import { AMBER, COLUMNS, heatmap, RED, ROWS } from "./heatmap";
import { layoutAfter, tidiedLayout } from "./layout";
import { knotPaths } from "./scene/paths";
import { VIOLET, WOOD } from "./scene/space";
import { cordColour, HEAT_COLOURS, SLACK_COLOUR, showsHeatmap } from "./strain";
import { CORDS, SLACK_N } from "./tension";
import {
  type CordsWorld,
  cordsWorld,
  furnitureNames,
  HANG,
  knotOf,
  NEAR,
  type Point,
  SIDE,
  standingAt,
  startPose,
  tidy,
} from "./world";

class RoomView implements FlatView {
  private readonly heatPaints = new Map([
    [AMBER, hatching(8, HEAT_COLOURS[AMBER] ?? "", "#a06a00", [[3, 4, 5, 4]])],
    [RED, hatching(8, HEAT_COLOURS[RED] ?? "", "#a81c2c", [[0, 8, 8, 0]])],
  ]);
  private heat?: { key: string; cells: Spot[][] };

  constructor(
    readonly name: string,
    private readonly world: CordsWorld,
    private readonly isPlan: boolean,
  ) {}

  subject(): Spot[] {
    const { width, depth, height } = this.world.room;
    return [[-0.15, -0.15], this.flat([width + 0.1, depth + 0.1, height + 0.1])];
  }

  draw(pen: Pen, shown: Shown): void {
    const { moment, ghost, strokes, refusal } = shown;
    this.drawRoom(pen, ghost ?? moment.pose);
    this.drawFurniture(pen, shown);
    this.drawGripper(pen, moment.pose, refusal?.part);
    this.drawThings(pen, shown);
    if (ghost) {
      const knot = this.flat(knotOf(ghost));
      for (const anchor of this.anchors()) pen.line([anchor, knot], VIOLET, 1, [4, 4]);
      pen.faintly(0.6, () => pen.dot(knot, 8, VIOLET));
    }
    for (const path of knotPaths(strokes)) {
      const spots = path.map(({ x, y, z }) => this.flat([x, -z, y]));
      pen.arrow(spots, VIOLET);
    }
    pen.measures(shown.readings, (point) => this.flat(point as Point));
    if (refusal?.point) pen.warn(this.flat(refusal.point as Point));
  }

  private flat([x, y, z]: Point): Spot {
    return [x, this.isPlan ? y : z];
  }

  private anchors(): Spot[] {
    const { width, depth, height } = this.world.room;
    const corners: Point[] = [
      [0, 0, height],
      [width, 0, height],
      [width, depth, height],
      [0, depth, height],
    ];
    return corners.map((corner) => this.flat(corner));
  }

  private drawRoom(pen: Pen, pose: Pose): void {
    const { width, depth, height } = this.world.room;
    const [, top] = this.flat([width, depth, height]);
    pen.boxes([[width / 2, top / 2]], [width, top], PALETTE.white, PALETTE.slate);
    if (this.isPlan && showsHeatmap.peek()) this.drawHeat(pen, pose);
    const rule = (from: Spot, to: Spot) => pen.line([from, to], "#1f2a4418", 1);
    for (let x = 0; x <= width; x++) {
      rule([x, 0], [x, top]);
      pen.text(x ? String(x) : "x 0", [x, 0], PALETTE.slate, { lift: -16 });
    }
    for (let up = 1; up <= top; up++) {
      rule([0, up], [width, up]);
      if (up < top)
        pen.text(`${this.isPlan ? "y" : "z"} ${up}`, [-12 / pen.scale, up], PALETTE.slate);
    }
  }

  private drawHeat(pen: Pen, { z = 0, massKg = 0 }: Pose): void {
    const { room, limitN: limit } = this.world;
    const [height, mass] = [tidy(z, 2), tidy(massKg, 2)];
    const size: Spot = [room.width / COLUMNS, room.depth / ROWS];
    const key = `${height} ${mass}`;
    if (this.heat?.key !== key) {
      const cells: Spot[][] = HEAT_COLOURS.map(() => []);
      heatmap(height, { ...room, ceiling: room.height, mass, limit }).forEach((cell, index) => {
        const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
        cells[cell]?.push([(column + 0.5) * size[0], (row + 0.5) * size[1]]);
      });
      this.heat = { key, cells };
    }
    this.heat.cells.forEach((middles, kind) => {
      pen.boxes(middles, size, this.heatPaints.get(kind) ?? HEAT_COLOURS[kind] ?? "");
    });
  }

  private drawFurniture(pen: Pen, { refusal }: Shown): void {
    const blamed = (refusal as { furniture?: number } | null)?.furniture;
    this.world.furniture.forEach(({ kind, at, width, depth, height }, index) => {
      const [middle, size] = [this.flat([...at, height / 2]), this.flat([width, depth, height])];
      const colour = index === blamed ? PALETTE.coral : WOOD;
      pen.faintly(0.6, () => pen.boxes([middle], size, colour, PALETTE.slate));
      const edge: Spot = [middle[0], middle[1] + ((this.isPlan ? -1 : 1) * size[1]) / 2];
      pen.text(this.isPlan ? furnitureNames()[kind] : `↕ ${height}`, edge, PALETTE.slate, {
        lift: this.isPlan ? 0 : -8,
      });
    });
  }

  private drawThings(pen: Pen, { moment, refusal, showsTarget }: Shown): void {
    const { world } = this;
    const layout = showsTarget ? tidiedLayout(world) : layoutAfter(world, moment.events);
    const blamed = refusal?.part === "load" ? layout.held : (refusal as { thing?: number })?.thing;
    world.things.forEach(({ goal }, index) => {
      if (!goal) return;
      const place = this.flat(standingAt(world, goal));
      pen.oval(place, [NEAR, this.isPlan ? NEAR : 0.04], PALETTE.tealWash, PALETTE.teal);
      pen.text(String(index + 1), place, PALETTE.teal, { lift: this.isPlan ? 0 : 10 });
    });
    const knot = knotOf(moment.pose);
    layout.bases.forEach((base, index) => {
      const [x, y, z] = layout.held === index ? [knot[0], knot[1], knot[2] - HANG] : base;
      const middle = this.flat([x, y, z + SIDE / 2]);
      const isPlaced = layout.placed.includes(index);
      const mark = isPlaced ? "✓" : layout.disturbed.includes(index) ? "✗" : "";
      const colour = isPlaced ? PALETTE.tealBright : PALETTE.gold;
      pen.boxes([middle], [SIDE, SIDE], index === blamed ? PALETTE.coral : colour, PALETTE.ink);
      pen.text(String(index + 1), middle, PALETTE.ink, { halo: false });
      if (mark) pen.text(mark, middle, PALETTE.ink, { lift: (SIDE / 2) * pen.scale + 8 });
    });
  }

  private drawGripper(pen: Pen, pose: Pose, blamed?: string | null): void {
    const [x, y, z] = knotOf(pose);
    const knot = this.flat([x, y, z]);
    this.anchors().forEach((anchor, index) => {
      const cord = CORDS[index] ?? "";
      const newtons = pose[`tension${cord}`];
      const isSlack = newtons !== undefined && newtons < SLACK_N;
      const colour = isSlack ? SLACK_COLOUR : cordColour((newtons ?? 0) / this.world.limitN);
      pen.line([anchor, knot], colour, 2, isSlack ? [3, 5] : []);
      pen.dot(anchor, this.isPlan ? 8 : 4, PALETTE.ink);
      if (this.isPlan) pen.text(cord, anchor, PALETTE.white, { halo: false });
    });
    const colour = blamed === "gripper" ? PALETTE.alarm : PALETTE.coral;
    for (const way of this.isPlan ? [] : [-1, 1]) {
      const finger = x + way * SIDE * 0.6;
      pen.line([knot, [finger, z - HANG / 3], [finger, z - HANG * 0.8]], PALETTE.ink, 2.5);
    }
    pen.dot(knot, 6, colour, PALETTE.ink);
  }
}

class FlatRoom extends FlatScene {
  private readonly stopWatching = showsHeatmap.subscribe(() => this.invalidate());

  override dispose(): void {
    this.stopWatching();
    super.dispose();
  }
}

export function createOverview(challenge: PublicChallenge): FlatView {
  return new RoomView(t("Top"), cordsWorld(challenge), true);
}

export function createFlatScene(host: HTMLElement, challenge: PublicChallenge): RigScene {
  const world = cordsWorld(challenge);
  const label = t("A room with a gripper on four cords, from the top and the side.");
  const views = [new RoomView(t("Top"), world, true), new RoomView(t("Side"), world, false)];
  return new FlatRoom(host, label, startPose(world), views);
}
