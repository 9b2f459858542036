import { Vector3 } from "three";
import { scatter } from "../../stage/scatter";
import { TO_CUT } from "./hair-materials";
import type { Surface } from "./mesher";

const TUFTED_SHARE = 0.22;

/** Adds stray points to some faces of hair to cut, so that it looks shaggy and a cut looks neat. */
export function addTufts({ positions, normals, details, indices }: Surface): void {
  const faces = positions.length / 12;
  const [tip, outward, corner] = [new Vector3(), new Vector3(), new Vector3()];
  for (let face = 0; face < faces; face++) {
    if (details[face * 16 + 2] !== TO_CUT) continue;
    const first = face * 4;
    tip.fromArray(positions, first * 3).lerp(corner.fromArray(positions, first * 3 + 6), 0.5);
    // Seeded by place, so that a tuft stays put when its slab is meshed again.
    const seed =
      Math.round(tip.x * 2) + 263 * Math.round(tip.y * 2) + 69169 * Math.round(tip.z * 2);
    if (scatter(seed, 0) > TUFTED_SHARE) continue;
    outward.fromArray(normals, first * 3).normalize();
    const downhill = corner.set(0, -1, 0).addScaledVector(outward, outward.y);
    tip.addScaledVector(outward, 0.7 + 0.6 * scatter(seed, 1)).addScaledVector(downhill, 1.6);
    const point = positions.length / 3;
    positions.push(tip.x, tip.y, tip.z);
    normals.push(outward.x, outward.y + 0.6, outward.z);
    details.push(0.5, 0.5, TO_CUT, 0);
    for (let side = 0; side < 4; side++)
      indices.push(first + side, first + ((side + 1) % 4), point);
  }
}
