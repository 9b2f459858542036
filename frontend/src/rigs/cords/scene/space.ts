/** The room has Z up and the stage has Y up. Models are built in the stage's axes. */

import { BoxGeometry, type BufferGeometry, Vector3 } from "three";
import type { Point } from "../world";

export const WOOD = "#d9a066";
export const DARK_WOOD = "#a86f3c";
export const VIOLET = "#8b6fe8";
export const LEAF = "#2f9e57";

export function onStage([x, y, z]: Point): Vector3 {
  return new Vector3(x, z, -y);
}

export function slab(width: number, height: number, depth: number): BufferGeometry {
  return new BoxGeometry(width, height, depth);
}
