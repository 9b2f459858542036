/** The scenery that its shaders move: sky, sand and sea, dunes, grass, gulls and blown sand. */

import { BufferGeometry, Float32BufferAttribute, Mesh, PlaneGeometry, SphereGeometry } from "three";
import { scatter } from "../../../rigs/stage/scatter";
import type { Air } from "./air";
import type { Casts } from "./casts";
import { crowd, scatteredSeeds } from "./crowd";
import dunes from "./glsl/dunes.glsl?raw";
import grass from "./glsl/grass.glsl?raw";
import gulls from "./glsl/gulls.glsl?raw";
import shore from "./glsl/shore.glsl?raw";
import sky from "./glsl/sky.glsl?raw";
import streaks from "./glsl/streaks.glsl?raw";

const DUNE_CELL = 4;

/** A level grid. `place` turns two numbers from -1 to 1 into X and Z. */
function sheet(columns: number, rows: number, place: (u: number, v: number) => [number, number]) {
  const geometry = new PlaneGeometry(2, 2, columns, rows);
  const points = geometry.getAttribute("position");
  for (let index = 0; index < points.count; index++) {
    const [x, z] = place(points.getX(index), points.getY(index));
    points.setXYZ(index, x, 0, z);
  }
  return geometry;
}

function triangles(corners: number[]): BufferGeometry {
  return new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3));
}

function tuft(): BufferGeometry {
  const blades = Array.from({ length: 9 }, (_, blade) => {
    const [x, z] = [Math.cos(blade * 2.4), Math.sin(blade * 2.4)];
    const lean = 0.2 + 0.5 * scatter(blade, 3);
    const base = [-1, 1].flatMap((side) => [
      x * 0.1 + z * side * 0.03,
      0,
      z * 0.1 - x * side * 0.03,
    ]);
    return [...base, x * lean, 1.15 - lean * 0.7, z * lean];
  });
  return triangles(blades.flat());
}

function gull(): BufferGeometry {
  const half = (side: number) => {
    const [front, back] = [
      [0.1, 0, 0],
      [-0.1, 0, 0],
    ];
    const [wrist, elbow] = [
      [0.14, 0.13, 0.3 * side],
      [-0.04, 0.1, 0.3 * side],
    ];
    const tip = [-0.12, 0.04, 0.72 * side];
    const body = [
      [0.28, 0, 0],
      [0, -0.08, 0.05 * side],
      [-0.3, 0.01, 0.04 * side],
    ];
    return [front, wrist, back, back, wrist, elbow, wrist, tip, elbow, ...body].flat();
  };
  return triangles([...half(1), ...half(-1)]);
}

export function buildShore(air: Air, casts: Casts): Mesh[] {
  // Finest in the surf beside the beast, and stretching from there to the horizon.
  const ground = sheet(48, 100, (u, v) => [
    60 * u + 300 * u ** 5 + 2500 * u ** 41,
    -13 + 20 * v + 60 * v ** 5 + 2500 * v ** 41,
  ]);
  const hills = sheet(128, 16, (u, v) => [
    u * 64 * DUNE_CELL,
    16 + (v + 1) * 14 + (v + 1) ** 3 * 4,
  ]);
  const blown = air.material(streaks, { transparent: true, depthWrite: false });
  // Nearest first, so that the costly shaders run only where they are seen.
  const parts = [
    crowd(gull(), air.material(gulls), scatteredSeeds(14, 5)),
    crowd(tuft(), air.material(grass), scatteredSeeds(700, 1)),
    new Mesh(hills, air.material(dunes, { defines: { CELL: DUNE_CELL.toFixed(1) } })),
    new Mesh(ground, air.material(shore, { uniforms: casts.uniforms })),
    new Mesh(new SphereGeometry(10, 12, 8), air.material(sky, { depthWrite: false })),
    crowd(new PlaneGeometry(2, 2, 1, 5), blown, scatteredSeeds(150, 2)),
  ];
  for (const [order, part] of parts.entries()) part.renderOrder = order + 1;
  return parts;
}
