/** How far the crank of a jamming leg can swing. */

import {
  type Analysis,
  firstJam,
  type Jam,
  type Mechanism,
  pinIds,
  solve,
} from "../../rigs/walker/linkage";

/** Unwrapped degrees between two jams, with every pin in place all the way. */
export interface Swing {
  from: number;
  to: number;
  back: Jam;
  ahead: Jam;
}

const SHORT_OF_A_JAM = 0.001;
const STARTS_TRIED = 3;

export const wrap = (deg: number): number => ((deg % 360) + 360) % 360;

/** The short way round, from -180 to 180. */
export const turnBetween = (from: number, to: number): number => wrap(to - from + 180) - 180;

export function fitsAt(mechanism: Mechanism, deg: number): boolean {
  return solve(mechanism, deg).size === pinIds(mechanism.linkage).length;
}

/** The first swing from 0°. Null if the leg does not jam, or fits together at no whole degree. */
export function swingOf({ verdict, mechanism }: Analysis): Swing | null {
  if (verdict !== "jams") return null;
  const starts = Array.from({ length: 360 }, (_, deg) => deg).filter((deg) =>
    fitsAt(mechanism, deg),
  );
  for (const start of starts.slice(0, STARTS_TRIED)) {
    const [back, ahead] = [firstJam(mechanism, start, -360), firstJam(mechanism, start, 360)];
    if (!back || !ahead) continue;
    const [from, to] = [back.crankDeg + SHORT_OF_A_JAM, ahead.crankDeg - SHORT_OF_A_JAM];
    if (from < to) return { from, to, back, ahead };
  }
  return null;
}

/** The same angle in the swing's own numbering, or else the nearer end. */
export function nearestIn({ from, to }: Swing, deg: number): number {
  if (deg >= from && deg <= to) return deg;
  const unwrapped = from + wrap(deg - from);
  if (unwrapped <= to) return unwrapped;
  return unwrapped - to < from + 360 - unwrapped ? to : from;
}

/** Closer together at the ends, since pins race as they near a jam. */
export function anglesBetween(from: number, to: number, steps: number): number[] {
  const share = (n: number) => (1 - Math.cos((Math.PI * n) / steps)) / 2;
  return Array.from({ length: steps + 1 }, (_, n) => from + (to - from) * share(n));
}
