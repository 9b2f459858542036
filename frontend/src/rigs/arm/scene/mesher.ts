/** Turns voxels into their exposed faces, with corners eased so that the mass looks soft. */

import type { Point } from "../world";
import { type Lattice, MARGIN } from "./lattice";

/** Four vertices and two triangles for each face. Positions are in voxel coordinates. */
export interface Surface {
  positions: number[];
  normals: number[];
  /** Per vertex: its place on the face (u, v), the cell's value, and how buried it is (0 to 1). */
  details: number[];
  indices: number[];
}

export interface MeshOptions {
  /** The cell values that count as solid, as a bit mask: `1 << value`. */
  solid: number;
  /** 0 keeps cubes; 1 rounds them off fully. */
  softness: number;
  /** The layers (cells along Y, from 0) to mesh: the first, and one past the last. */
  layers?: [number, number];
}

interface Corner {
  shift: Point;
  outward: Point;
  buried: number;
}

const AXES = [0, 1, 2] as const;
const FACES = AXES.flatMap((axis) =>
  [1, -1].map((sign) => {
    const corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(([u = 0, v = 0]) => {
      const offset: Point = [0, 0, 0];
      offset[axis] = sign > 0 ? 1 : 0;
      offset[(axis + 1) % 3] = sign > 0 ? u : v;
      offset[(axis + 2) % 3] = sign > 0 ? v : u;
      return { offset, u, v };
    });
    return { axis, sign, corners };
  }),
);

/** For each way of filling a corner's eight cells: the mean of the places where solid meets air. */
const EASED_CORNERS = Array.from({ length: 256 }, (_, filled) => {
  const sum: Point = [0, 0, 0];
  let crossings = 0;
  for (let cell = 0; cell < 8; cell++) {
    for (const axis of AXES) {
      const other = cell | (1 << axis);
      if (((filled >> cell) & 1) === ((filled >> other) & 1)) continue;
      crossings += 1;
      for (const across of AXES) if (across !== axis) sum[across] += ((cell >> across) & 1) - 0.5;
    }
  }
  return sum.map((total) => total / (crossings || 1)) as Point;
});

/** Reads the 4 x 4 x 4 cells around the low corner of cell `index`. */
function readCorner({ cells, strides }: Lattice, solid: number, index: number): Corner {
  const outward: Point = [0, 0, 0];
  let filled = 0;
  let count = 0;
  for (let y = -2; y < 2; y++) {
    for (let z = -2; z < 2; z++) {
      const row = index + y * strides[1] + z * strides[2];
      for (let x = -2; x < 2; x++) {
        if (!((solid >> (cells[row + x] ?? 0)) & 1)) continue;
        const touches = ((x + 1) | (y + 1) | (z + 1)) >> 1 === 0;
        if (touches) filled |= 1 << (x + 1 + 2 * (y + 1) + 4 * (z + 1));
        const weight = touches ? 0.5 : 0.08;
        outward[0] -= weight * (x + 0.5);
        outward[1] -= weight * (y + 0.5);
        outward[2] -= weight * (z + 0.5);
        count += 1;
      }
    }
  }
  return { shift: EASED_CORNERS[filled] ?? [0, 0, 0], outward, buried: count / 64 };
}

export function meshVoxels(lattice: Lattice, { solid, softness, layers }: MeshOptions): Surface {
  const { cells, strides, size, low } = lattice;
  const surface: Surface = { positions: [], normals: [], details: [], indices: [] };
  const known = new Map<number, Corner>();
  const first = Math.max(layers?.[0] ?? 0, MARGIN);
  const last = Math.min(layers?.[1] ?? size[1], size[1] - MARGIN);
  for (let index = first * strides[1]; index < last * strides[1]; index++) {
    const value = cells[index] ?? 0;
    if (!((solid >> value) & 1)) continue;
    for (const { axis, sign, corners } of FACES) {
      if ((solid >> (cells[index + sign * strides[axis]] ?? 0)) & 1) continue;
      const start = surface.positions.length / 3;
      surface.indices.push(start, start + 1, start + 2, start, start + 2, start + 3);
      for (const { offset, u, v } of corners) {
        const at = index + offset[0] + offset[1] * strides[1] + offset[2] * strides[2];
        const corner = known.get(at) ?? readCorner(lattice, solid, at);
        known.set(at, corner);
        for (const along of AXES) {
          const step = Math.floor(at / strides[along]) % size[along];
          surface.positions.push(low[along] + step - 0.5 + softness * corner.shift[along]);
          // A little of the face's own normal, for thin sheets, where the rest cancels out.
          surface.normals.push(softness * corner.outward[along] + (along === axis ? sign / 8 : 0));
        }
        surface.details.push(u, v, value, corner.buried);
      }
    }
  }
  return surface;
}
