import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
} from "three";

import { scatter } from "../../../rigs/stage/scatter";

const SIZE = 256;
const { lerp, smootherstep } = MathUtils;

function corner(x: number, y: number, cells: number, stream: number): number {
  return scatter(((y + cells) % cells) * cells + ((x + cells) % cells), stream + cells);
}

/** Hills at several sizes, the largest `cells` to a side. `u` and `v` run from 0 to 1. */
function hills(u: number, v: number, cells: number, roughness: number, stream: number): number {
  let sum = 0;
  for (let side = cells, weight = 0.62; side <= SIZE / 2; side *= 2, weight *= roughness) {
    const [x, y] = [Math.floor(u * side), Math.floor(v * side)];
    const across = smootherstep(u * side - x, 0, 1);
    const near = lerp(corner(x, y, side, stream), corner(x + 1, y, side, stream), across);
    const far = lerp(corner(x, y + 1, side, stream), corner(x + 1, y + 1, side, stream), across);
    sum += (lerp(near, far, smootherstep(v * side - y, 0, 1)) - 0.5) * weight;
  }
  return 0.5 + sum;
}

/** Bright along the walls between bubbles. */
function lace(u: number, v: number, cells: number): number {
  let [nearest, second] = [9, 9];
  for (let neighbour = 0; neighbour < 9; neighbour++) {
    const x = Math.floor(u * cells) + (neighbour % 3) - 1;
    const y = Math.floor(v * cells) + Math.floor(neighbour / 3) - 1;
    const dx = x + corner(x, y, cells, 700) - u * cells;
    const dy = y + corner(x, y, cells, 900) - v * cells;
    const distance = Math.sqrt(dx * dx + dy * dy);
    second = Math.min(second, Math.max(nearest, distance));
    nearest = Math.min(nearest, distance);
  }
  return Math.exp((nearest - second) * 3.5);
}

/** One tile for every shader: clouds in red, two slopes in green and blue, and foam in alpha. */
export function noiseTexture(): DataTexture {
  const bytes = new Uint8ClampedArray(SIZE * SIZE * 4);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const [u, v] = [(pixel % SIZE) / SIZE, Math.floor(pixel / SIZE) / SIZE];
    bytes[pixel * 4] = 255 * hills(u, v, 4, 0.55, 0);
    bytes[pixel * 4 + 1] = 255 * hills(u, v, 16, 0.45, 200);
    bytes[pixel * 4 + 2] = 255 * hills(u, v, 16, 0.45, 400);
    bytes[pixel * 4 + 3] = 255 * lace(u, v, 22);
  }
  const texture = new DataTexture(new Uint8Array(bytes.buffer), SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
