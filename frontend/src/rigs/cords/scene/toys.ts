/** Each stands on the origin, faces +Z, and about fills a thing's 0.2 m cube. */

import { Color } from "three";
import { ball, cushion, Model, ring, rod } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import type { ThingKind } from "../world";
import { LEAF, slab, VIOLET } from "./space";

const { ink, white, paper, teal, tealBright, coral, coralDeep, gold, steel, slate } = PALETTE;
const FUR = "#a8683a";
const MUZZLE = "#f3d9b1";
const YELLOW = "#ffd21f";

const BUILDS: Record<ThingKind, (model: Model) => void> = {
  teddy(model) {
    model.add(ball(0.07, 0.07, 0.06), FUR, [0, 0.065, 0]);
    model.add(ball(0.045, 0.05, 0.02), MUZZLE, [0, 0.06, 0.048]);
    model.add(ball(0.062, 0.055, 0.055), FUR, [0, 0.16, 0]);
    model.add(ball(0.026, 0.02, 0.02), MUZZLE, [0, 0.15, 0.05]);
    for (const x of [-1, 1]) {
      model.add(ball(0.026), FUR, [x * 0.052, 0.205, 0]);
      model.add(ball(0.009), ink, [x * 0.025, 0.178, 0.048]);
      model.add(ball(0.035, 0.024, 0.03), FUR, [x * 0.075, 0.09, 0.02]);
      model.add(ball(0.032, 0.03, 0.05), FUR, [x * 0.055, 0.03, 0.055]);
      model.add(ball(0.02, 0.013, 0.01), coral, [x * 0.018, 0.115, 0.055]);
    }
  },
  ball(model) {
    const paint = ({ y }: { y: number }) => new Color(Math.abs(y) < 0.035 ? white : coral);
    model.add(ball(0.1, 0.1, 0.1, 20), paint, [0, 0.1, 0], [0.3, 0, 0.6]);
  },
  books(model) {
    [teal, coral, VIOLET].forEach((colour, level) => {
      const [y, turn] = [0.033 + level * 0.066, (level - 1) * 0.2];
      model.add(slab(0.18, 0.064, 0.15), colour, [0, y, 0], [0, turn, 0]);
      model.add(slab(0.18, 0.04, 0.155), paper, [0.012, y, 0], [0, turn, 0]);
    });
  },
  duck(model) {
    model.add(ball(0.095, 0.06, 0.072), YELLOW, [-0.005, 0.06, 0]);
    model.add(ball(0.035, 0.03, 0.025), YELLOW, [-0.08, 0.1, 0]);
    model.add(ball(0.052), YELLOW, [0.035, 0.148, 0]);
    model.add(ball(0.035, 0.013, 0.028), coral, [0.088, 0.14, 0]);
    for (const z of [-1, 1]) {
      model.add(ball(0.01), ink, [0.055, 0.163, z * 0.042]);
      model.add(ball(0.05, 0.03, 0.015), gold, [-0.01, 0.07, z * 0.065]);
    }
  },
  plant(model) {
    model.add(rod("y", 0.055, 0.09, 0.075), coralDeep, [0, 0.045, 0]);
    model.add(rod("y", 0.083, 0.025), coral, [0, 0.09, 0]);
    for (let leaf = 0; leaf < 7; leaf++) {
      const blade = ball(0.02, 0.065, 0.035)
        .translate(0, 0.06, 0)
        .rotateZ(leaf ? 0.75 : 0);
      model.add(blade, leaf % 2 ? LEAF : "#56c271", [0, 0.095, 0], [0, leaf * 1.05, 0]);
    }
  },
  robot(model) {
    model.add(cushion(0.12, 0.085, 0.09, 0.015), VIOLET, [0, 0.08, 0]);
    model.add(cushion(0.11, 0.075, 0.09, 0.02), steel, [0, 0.162, 0]);
    model.add(ball(0.018), gold, [0, 0.085, 0.04]);
    for (const x of [-1, 1]) {
      model.add(ball(0.014), ink, [x * 0.025, 0.168, 0.042]);
      model.add(rod("y", 0.018, 0.08), tealBright, [x * 0.08, 0.08, 0]);
      model.add(slab(0.045, 0.04, 0.08), slate, [x * 0.033, 0.02, 0.005]);
    }
  },
  weight(model) {
    model.add(ball(0.098, 0.078, 0.098, 14), slate, [0, 0.072, 0]);
    model.add(ring(0.052, 0.016), ink, [0, 0.15, 0]);
    model.add(ball(0.04, 0.035, 0.012), gold, [0, 0.08, 0.09]);
  },
};

export function toyModel(kind: ThingKind): Model {
  const model = new Model();
  BUILDS[kind](model);
  return model;
}
