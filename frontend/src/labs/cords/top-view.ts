/** The room from above. A is at the bottom left, and y runs up the screen. */
import { clamp } from "../../numbers/ranges";
import { AMBER, COLUMNS, GREEN, RED, ROWS } from "../../rigs/cords/heatmap";
import { anchorsOf, type Setup } from "../../rigs/cords/tension";
import type { Size, Token } from "../shared/Picture";
import { disc, drawCord, line, type Pen, type Spot } from "./drawing";
import type { LabState } from "./state";

// Above and below the room, for the anchors' labels.
const LABEL_SPACE = 58;

export interface Floor extends Size {
  left: number;
  top: number;
  /** Pixels to a metre. */
  scale: number;
}

export function floorIn(stage: Size, { width, depth }: Setup): Floor {
  const sideSpace = clamp(stage.width / 25, 20, 28);
  const fits = [(stage.width - 2 * sideSpace) / width, (stage.height - 2 * LABEL_SPACE) / depth];
  const scale = Math.max(1, Math.min(...fits));
  const size = { width: width * scale, height: depth * scale };
  const [left, top] = [(stage.width - size.width) / 2, (stage.height - size.height) / 2];
  return { ...size, left, top, scale };
}

export function spotOf(floor: Floor, { x, y }: { x: number; y: number }): Spot {
  return [floor.left + x * floor.scale, floor.top + floor.height - y * floor.scale];
}

/** It looks bigger as it rises toward the eye. */
export function gripperRadius(floor: Floor, lab: LabState): number {
  const rise = lab.position.value.z / lab.setup.value.ceiling;
  return clamp(floor.width / 28, 17, 22) * (0.75 + 0.35 * rise);
}

export function paintFloor(pen: Pen, size: Size, token: Token, lab: LabState): void {
  const { width, depth } = lab.setup.value;
  pen.fillStyle = token("--paper");
  pen.fillRect(0, 0, size.width, size.height);
  if (lab.showsHeatmap.value) paintHeatmap(pen, size, token, lab.cells.value);
  const scale = size.width / width;
  const rule = token("--line-strong");
  pen.globalAlpha = 0.3;
  for (let x = 1; x < width; x++) line(pen, rule, 1, [x * scale, 0], [x * scale, size.height]);
  for (let y = depth - 1; y > 0; y--) line(pen, rule, 1, [0, y * scale], [size.width, y * scale]);
  pen.globalAlpha = 1;
  const [x, y] = [size.width / 2, size.height / 2];
  line(pen, rule, 2, [x - 7, y], [x + 7, y]);
  line(pen, rule, 2, [x, y - 7], [x, y + 7]);
}

/** Amber cells are dotted and red ones striped, so that the map reads without colour. */
function paintHeatmap(pen: Pen, size: Size, token: Token, cells: Uint8Array): void {
  const edgeX = (column: number) => Math.round((column * size.width) / COLUMNS);
  const edgeY = (row: number) => Math.round(((ROWS - row) * size.height) / ROWS);
  const fills = {
    [GREEN]: token("--heat-green"),
    [AMBER]: texture(pen, token("--heat-amber"), (tile) =>
      disc(tile, [5, 5], 1.3, token("--heat-mark")),
    ),
    [RED]: texture(pen, token("--heat-red"), (tile) =>
      line(tile, token("--heat-mark"), 1.2, [0, 10], [10, 0]),
    ),
  };
  for (let row = 0; row < ROWS; row++) {
    let start = 0;
    for (let column = 1; column <= COLUMNS; column++) {
      const colour = cells[row * COLUMNS + start] ?? RED;
      if (column < COLUMNS && cells[row * COLUMNS + column] === colour) continue;
      pen.fillStyle = fills[colour] ?? "";
      const [left, top] = [edgeX(start), edgeY(row + 1)];
      pen.fillRect(left, top, edgeX(column) - left, edgeY(row) - top);
      start = column;
    }
  }
}

// By background colour.
const textures = new Map<string, CanvasPattern | string>();

function texture(pen: Pen, colour: string, mark: (tile: Pen) => void): CanvasPattern | string {
  const known = textures.get(colour);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: 10, height: 10 });
  const tile = canvas.getContext("2d");
  if (!tile) return colour;
  tile.fillStyle = colour;
  tile.fillRect(0, 0, 10, 10);
  mark(tile);
  const pattern = pen.createPattern(canvas, "repeat") ?? colour;
  textures.set(colour, pattern);
  return pattern;
}

export function paintRig(pen: Pen, floor: Floor, token: Token, lab: LabState): void {
  const gripper = spotOf(floor, lab.position.value);
  const anchors = anchorsOf(lab.setup.value).map((anchor) => spotOf(floor, anchor));
  const radius = gripperRadius(floor, lab);
  const fall = 3 + (10 * lab.position.value.z) / lab.setup.value.ceiling;
  pen.strokeStyle = token("--line-strong");
  pen.lineWidth = 3;
  pen.strokeRect(floor.left, floor.top, floor.width, floor.height);
  disc(pen, [gripper[0] + fall * 0.6, gripper[1] + fall], radius, "rgb(0 0 0 / 16%)");
  for (const [index, cord] of lab.cords.value.entries()) {
    const anchor = anchors[index] ?? gripper;
    drawCord(pen, token, cord, anchor, gripper, floor.width < 400 ? 0.75 : 1);
    disc(pen, anchor, 9, token("--ink"), token("--surface"));
    disc(pen, anchor, 3, token("--gold"));
  }
  paintGripper(pen, gripper, radius, token, lab.verdict.value);
}

// How far the middle of the mouth hangs below its corners, as a part of the radius.
const SMILES = { balanced: 0.4, slack: 0, overload: -0.3, "cannot-balance": -0.45 };

function paintGripper(pen: Pen, at: Spot, radius: number, token: Token, mood: keyof typeof SMILES) {
  const part = (x: number, y: number): Spot => [at[0] + x * radius, at[1] + y * radius];
  const ink = token("--on-accent");
  disc(pen, at, radius + 3, token("--surface"));
  disc(pen, at, radius, token("--accent"), token("--accent-deep"));
  for (const side of [-1, 1]) disc(pen, part(side * 0.33, -0.2), radius * 0.13, ink);
  const corners = 0.38 - SMILES[mood] * 0.35;
  pen.beginPath();
  pen.moveTo(...part(-0.36, corners));
  pen.quadraticCurveTo(...part(0, corners + SMILES[mood]), ...part(0.36, corners));
  pen.strokeStyle = ink;
  pen.lineWidth = radius * 0.11;
  pen.lineCap = "round";
  pen.stroke();
}
