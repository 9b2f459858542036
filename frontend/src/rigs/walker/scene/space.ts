/** From the linkage's own units to the scene's, in which every leg is about the same size. */

import { Vector3 } from "three";
import { firstJam, mechanismOf, type Point, solve } from "../linkage";
import type { WalkerWorld } from "../world";

const LEG_SIZE = 3;

export class Space {
  readonly scale: number;
  /** The box that holds the first leg's turn and the target, in the linkage's units. */
  readonly low: Point;
  readonly high: Point;
  private readonly middle: number;
  private readonly way: number;

  constructor({ linkage, goal }: WalkerWorld) {
    const mechanism = mechanismOf(linkage);
    const last = firstJam(mechanism)?.crankDeg ?? 360;
    const points = goal.kind === "trace" ? [...goal.path] : [];
    for (let deg = 0; deg <= last; deg += 15) points.push(...solve(mechanism, deg).values());
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    this.low = [Math.min(...xs), Math.min(...ys)];
    this.high = [Math.max(...xs), Math.max(...ys)];
    this.scale = LEG_SIZE / Math.max(this.high[0] - this.low[0], this.high[1] - this.low[1]);
    const axle = linkage.fixed.find(({ id }) => id === linkage.crank.pins[0])?.x ?? 0;
    this.middle = goal.kind === "walk" ? axle : (this.low[0] + this.high[0]) / 2;
    // A walk is seen from the far side, which puts its flag on the right.
    this.way = goal.kind === "walk" ? -1 : 1;
  }

  place([x, y]: Point, z = 0): Vector3 {
    return new Vector3(this.way * (x - this.middle) * this.scale, y * this.scale, z);
  }
}
