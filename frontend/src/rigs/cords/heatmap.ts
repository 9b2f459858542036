/** Where on the floor the cords hold a load comfortably. */
import { type Setup, shownSplit } from "./tension";

export const COLUMNS = 40;
export const ROWS = 30;
export const [GREEN, AMBER, RED] = [0, 1, 2];
export const NEARLY_SLACK_N = 6;
export const STRAINED_SHARE = 0.6;

/** GREEN, AMBER or RED at the centre of each cell, in rows along x, from y = 0 up. */
export function heatmap(z: number, setup: Setup): Uint8Array {
  const cells = new Uint8Array(COLUMNS * ROWS).fill(RED);
  if (z >= setup.ceiling) return cells;
  for (let row = 0; row < ROWS; row++) {
    const y = ((row + 0.5) * setup.depth) / ROWS;
    for (let column = 0; column < COLUMNS; column++) {
      const x = ((column + 0.5) * setup.width) / COLUMNS;
      const [a, b, c, d] = shownSplit({ x, y, z }, setup);
      const peak = Math.max(a, b, c, d);
      // The shown split always balances here, so a load that cannot be balanced overloads it too.
      if (peak > setup.limit) continue;
      const isAmber = Math.min(a, b, c, d) < NEARLY_SLACK_N || peak > STRAINED_SHARE * setup.limit;
      cells[row * COLUMNS + column] = isAmber ? AMBER : GREEN;
    }
  }
  return cells;
}

/** Each colour's part of the floor, from 0 to 1. */
export interface Coverage {
  green: number;
  amber: number;
  red: number;
}

export function coverageOf(cells: Uint8Array): Coverage {
  const share = (colour: number) =>
    cells.reduce((count, cell) => count + Number(cell === colour), 0) / cells.length;
  return { green: share(GREEN), amber: share(AMBER), red: share(RED) };
}
