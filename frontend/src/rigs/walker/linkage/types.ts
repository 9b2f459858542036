/** The linkage file. Y is up, and lengths are in the design's own units. */

export type Point = readonly [x: number, y: number];
export type Side = "left" | "right";

export interface FixedPin {
  id: string;
  x: number;
  y: number;
  /** Naming an offset lets it be set like a length. */
  xName?: string;
  yName?: string;
}

export interface FreePin {
  id: string;
  /** Looking from the far end of the first bar that holds it to the far end of the second. */
  side: Side;
}

export interface Bar {
  id: string;
  pins: [string, string];
  length: number;
}

export interface Linkage {
  format: 1;
  name: string;
  fixed: FixedPin[];
  /** From a fixed pin, the axle, to a pin that is listed nowhere else. */
  crank: Bar;
  free: FreePin[];
  bars: Bar[];
  foot: string;
}

export const LIMITS = {
  minLength: 0.01,
  maxLength: 10_000,
  fixed: 6,
  free: 14,
  bars: 32,
  name: 80,
};

export function pinIds({ fixed, crank, free }: Linkage): string[] {
  return [...fixed.map((pin) => pin.id), crank.pins[1], ...free.map((pin) => pin.id)];
}

export function allBars(linkage: Linkage): Bar[] {
  return [linkage.crank, ...linkage.bars];
}

/** Every length and named offset. */
export function dimensions(linkage: Linkage): Map<string, number> {
  const found = new Map(allBars(linkage).map((bar) => [bar.id, bar.length]));
  for (const pin of linkage.fixed) {
    if (pin.xName) found.set(pin.xName, pin.x);
    if (pin.yName) found.set(pin.yName, pin.y);
  }
  return found;
}

/** A copy with other lengths or offsets, which the caller keeps within `LIMITS`. */
export function resized(linkage: Linkage, changes: Record<string, number>): Linkage {
  const given = new Map<string | undefined, number>(Object.entries(changes));
  const bar = (old: Bar) => ({ ...old, length: given.get(old.id) ?? old.length });
  const fixed = linkage.fixed.map((pin) => ({
    ...pin,
    x: given.get(pin.xName) ?? pin.x,
    y: given.get(pin.yName) ?? pin.y,
  }));
  return { ...linkage, fixed, crank: bar(linkage.crank), bars: linkage.bars.map(bar) };
}
