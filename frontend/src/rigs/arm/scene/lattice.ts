import type { Point, Voxel } from "../world";

/** The mesher looks this many cells past a voxel, so the grid keeps an empty border as wide. */
export const MARGIN = 2;

/** A dense grid of small numbers, just large enough for some voxels. 0 is empty. */
export class Lattice {
  /** The voxel held by cell 0. */
  readonly low: Voxel;
  readonly size: Point;
  readonly strides: Point;
  readonly cells: Uint8Array;

  constructor(voxels: readonly Voxel[]) {
    const extreme = (pick: (a: number, b: number) => number, axis: 0 | 1 | 2) =>
      voxels.reduce((best, voxel) => pick(best, voxel[axis]), voxels[0]?.[axis] ?? 0);
    const axes = [0, 1, 2] as const;
    this.low = axes.map((axis) => extreme(Math.min, axis) - MARGIN) as Voxel;
    this.size = axes.map((axis) => extreme(Math.max, axis) + MARGIN + 1 - this.low[axis]) as Point;
    const [width, height, depth] = this.size;
    this.strides = [1, width * depth, width];
    this.cells = new Uint8Array(width * height * depth);
  }

  get(voxel: Voxel): number {
    return this.cells[this.indexOf(voxel)] ?? 0;
  }

  /** -1 for a voxel outside the grid. */
  indexOf(voxel: Voxel): number {
    let index = 0;
    for (const axis of [0, 1, 2] as const) {
      const step = voxel[axis] - this.low[axis];
      if (step < 0 || step >= this.size[axis]) return -1;
      index += step * this.strides[axis];
    }
    return index;
  }
}
