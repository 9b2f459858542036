/** Each piece fills the box that the engine tests, stands on the origin and faces +Z. */

import type { BufferGeometry, Mesh } from "three";
import type { Clay } from "../../stage/materials";
import { ball, cushion, Model } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import { scatter } from "../../stage/scatter";
import type { CordsWorld, Furniture, FurnitureKind } from "../world";
import { DARK_WOOD, LEAF, onStage, slab, VIOLET, WOOD } from "./space";

type Build = (model: Model, width: number, height: number, depth: number) => void;

const { paper, white, teal, tealBright, coral, coralDeep, gold } = PALETTE;
const SPINES = [coral, teal, gold, VIOLET, paper, LEAF];
const SIDES = [-1, 1];

const table: Build = (model, w, h, d) => {
  model.add(slab(w, 0.06, d), WOOD, [0, h - 0.03, 0]);
  model.add(slab(w - 0.08, 0.08, d - 0.08), DARK_WOOD, [0, h - 0.1, 0]);
  model.add(slab(w - 0.1, 0.025, d - 0.1), WOOD, [0, h * 0.25, 0]);
  for (const x of SIDES) {
    for (const z of SIDES) {
      const foot: [number, number, number] = [x * (w / 2 - 0.05), h / 2 - 0.01, z * (d / 2 - 0.05)];
      model.add(slab(0.07, h - 0.02, 0.07), DARK_WOOD, foot);
    }
  }
};

const shelf: Build = (model, w, h, d) => {
  const rows = Math.max(1, Math.round(h / 0.38));
  const pitch = (h - 0.04) / rows;
  model.add(slab(w - 0.04, h - 0.02, 0.03), DARK_WOOD, [0, h / 2, 0]);
  for (const x of SIDES) model.add(slab(0.04, h, d), WOOD, [x * (w / 2 - 0.02), h / 2, 0]);
  for (let row = 0; row <= rows; row++) {
    model.add(slab(w - 0.08, 0.04, d), WOOD, [0, 0.02 + row * pitch, 0]);
    const count = row < rows ? Math.min(Math.floor((w - 0.1) / 0.085), 24) : 0;
    for (let book = 0; book < count; book++) {
      const chance = scatter(book + 31 * row, 1);
      if (chance < 0.15) continue;
      const tall = pitch * (0.5 + 0.3 * scatter(book + 17 * row, 2));
      const colour = SPINES[Math.floor(chance * 97) % SPINES.length] ?? coral;
      const x = ((book + 0.5) / count - 0.5) * (w - 0.1);
      model.add(slab(0.072, tall, d - 0.06), colour, [x, 0.04 + row * pitch + tall / 2, 0]);
    }
  }
};

const drawers: Build = (model, w, h, d) => {
  const rows = Math.max(1, Math.round(h / 0.3));
  const pitch = (h - 0.1) / rows;
  model.add(slab(w - 0.03, h - 0.04, d - 0.06), paper, [0, h / 2 - 0.02, -0.015]);
  model.add(slab(w, 0.04, d), WOOD, [0, h - 0.02, 0]);
  for (let row = 0; row < rows; row++) {
    const y = 0.05 + (row + 0.5) * pitch;
    model.add(slab(w - 0.11, pitch - 0.04, 0.03), tealBright, [0, y, d / 2 - 0.045]);
    for (const x of SIDES) model.add(ball(0.028), gold, [(x * w) / 5, y, d / 2 - 0.025]);
  }
};

const bed: Build = (model, w, h, d) => {
  model.add(slab(w - 0.02, h * 0.35, d - 0.02), DARK_WOOD, [0, h * 0.35, 0]);
  model.add(cushion(w - 0.05, h * 0.4, d - 0.06, 0.035), white, [0, h * 0.65, 0]);
  model.add(cushion(w, h * 0.55, d * 0.7, 0.04), "#7f9cf0", [0, h * 0.72, d * 0.14]);
  model.add(cushion(w + 0.004, h * 0.5, d * 0.1, 0.009), "#dbe4ff", [0, h * 0.75, -d * 0.18]);
  model.add(ball(w * 0.33, h * 0.15, d * 0.1, 14), gold, [0, h * 0.86, -d * 0.36]);
  model.add(slab(w, h, 0.04), WOOD, [0, h / 2, 0.02 - d / 2]);
  for (const x of SIDES) {
    model.add(slab(0.07, h * 0.4, 0.07), DARK_WOOD, [x * (w / 2 - 0.04), h * 0.2, d / 2 - 0.04]);
  }
};

const chest: Build = (model, w, h, d) => {
  model.add(slab(w - 0.04, h * 0.75, d - 0.04), coralDeep, [0, h * 0.375, 0]);
  model.add(cushion(w - 0.01, h * 0.28 - 0.005, d - 0.01, 0.02), coral, [0, h * 0.86 - 0.005, 0]);
  for (const x of SIDES) model.add(slab(0.05, h, d), gold, [x * w * 0.32, h / 2, 0]);
  model.add(ball(0.05, 0.06, 0.02), gold, [0, h * 0.68, d / 2 - 0.02]);
};

const BUILDS: Record<FurnitureKind, Build> = { table, shelf, drawers, bed, chest };

/** Shelves and drawers open along their longer side, and a bed lies along it. */
export function furnitureMesh(piece: Furniture, { room }: CordsWorld): Mesh<BufferGeometry, Clay> {
  const { kind, at, width, depth, height } = piece;
  const isTurned = kind === "bed" ? width > depth : depth > width;
  const model = new Model();
  BUILDS[kind](model, isTurned ? depth : width, height, isTurned ? width : depth);
  const mesh = model.build();
  mesh.position.copy(onStage([...at, 0]));
  if (isTurned) mesh.rotation.y = at[0] > room.width / 2 ? -Math.PI / 2 : Math.PI / 2;
  return mesh;
}
