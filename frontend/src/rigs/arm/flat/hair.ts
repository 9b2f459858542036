/** The hair as one flat view sees it: a square for each line of voxels along the line of sight. */

import type { RigEvent } from "../../../api/types";
import type { Spot } from "../../stage/flat/pen";
import { voxelKey } from "../tally";
import { type ArmWorld, cutVoxels, type Point } from "../world";

/** Turns a place into how far right, up and toward the viewer it is. */
export type Sight = (point: Point) => Point;

interface Strand {
  key: number;
  isKept: boolean;
  nearness: number;
  isBehindHead: boolean;
}

export interface HairSquares {
  keep: Spot[];
  toCut: Spot[];
  wronglyCut: Spot[];
  /** Behind the head or other hair, and so drawn faintly. */
  hiddenToCut: Spot[];
  hiddenWronglyCut: Spot[];
}

export class FlatHair {
  private readonly columns = new Map<string, { at: Spot; strands: Strand[] }>();
  private readonly isFree: boolean;
  private latest?: { events: readonly RigEvent[] | null; squares: HairSquares };

  constructor({ hair, head }: ArmWorld, see: Sight) {
    this.isFree = hair.isFree ?? false;
    const kept = new Set(hair.target.map(voxelKey));
    const [middle, radii] = [see(head.center), see(head.radii)];
    for (const voxel of hair.initial) {
      const place = voxel.map((step, axis) => (hair.origin[axis] ?? 0) + step * hair.voxelSize);
      const [right, up, nearness] = see(place as Point);
      const overHead = Math.hypot((right - middle[0]) / radii[0], (up - middle[1]) / radii[1]) < 1;
      const [key, name] = [voxelKey(voxel), `${right} ${up}`];
      const column = this.columns.get(name) ?? { at: [right, up], strands: [] };
      const isBehindHead = overHead && nearness < middle[2];
      column.strands.push({ key, isKept: !this.isFree && kept.has(key), nearness, isBehindHead });
      this.columns.set(name, column);
    }
    for (const { strands } of this.columns.values())
      strands.sort((a, b) => b.nearness - a.nearness);
  }

  get outline(): Spot[] {
    return [...this.columns.values()].map(({ at }) => at);
  }

  /** After `events`, or as it should end up when they are null. */
  squares(events: readonly RigEvent[] | null): HairSquares {
    if (this.latest?.events === events) return this.latest.squares;
    const cut = new Set(cutVoxels(events ?? []).map(voxelKey));
    const stands = ({ key, isKept }: Strand) => (events ? !cut.has(key) : isKept);
    const squares: HairSquares = {
      keep: [],
      toCut: [],
      wronglyCut: [],
      hiddenToCut: [],
      hiddenWronglyCut: [],
    };
    for (const { at, strands } of this.columns.values()) {
      const front = strands.find((strand) => strand.isKept || stands(strand));
      const seen = front?.isBehindHead ? undefined : front;
      if (this.isFree) {
        if (seen) squares.keep.push(at);
        continue;
      }
      if (seen && !stands(seen)) {
        squares.wronglyCut.push(at);
        continue;
      }
      if (seen) squares[seen.isKept ? "keep" : "toCut"].push(at);
      if (strands.some((strand) => strand.isKept && !stands(strand))) {
        squares.hiddenWronglyCut.push(at);
      } else if (seen?.isKept !== false && strands.some((one) => !one.isKept && stands(one))) {
        squares.hiddenToCut.push(at);
      }
    }
    this.latest = { events, squares };
    return squares;
  }
}
