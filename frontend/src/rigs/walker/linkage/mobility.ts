/** How many ways a linkage can move, and which pins are to blame when that is not one. */

import { allBars, type Linkage, pinIds } from "./types";

// Below 2 ** 26, so that a product is exact.
const PRIME = 67_108_859;

export interface Count {
  links: number;
  joints: number;
  /** 3 × (links - 1) - 2 × joints. */
  mobility: number;
}

export interface Faults {
  /** Pins that can still move while the crank is held. */
  loose: string[];
  /** Moving pins of the spare bars. */
  overConstrained: string[];
  /** Bars that fight one another: any one of them could go. */
  spareBars: string[];
}

/** The pins of each link. The frame is one, and so is a rigid triangle. */
export function rigidLinks(linkage: Linkage): string[][] {
  let links = [linkage.fixed.map((pin) => pin.id), ...allBars(linkage).map((bar) => [...bar.pins])];
  for (let corners = findTriangle(links); corners; corners = findTriangle(links)) {
    const merged = corners;
    links = [...links.filter((link) => !merged.includes(link)), [...new Set(merged.flat())]];
  }
  return links;
}

function findTriangle(links: string[][]): string[][] | null {
  const hinge = (a: string[], b: string[]) => {
    const shared = a.filter((pin) => b.includes(pin));
    return shared.length === 1 ? shared[0] : undefined;
  };
  for (const [i, a] of links.entries()) {
    for (const [j, b] of links.entries()) {
      const pin = j > i && hinge(a, b);
      if (!pin) continue;
      const c = links.find((c, k) => k > j && hinge(a, c) && hinge(b, c) && !c.includes(pin));
      if (c) return [a, b, c];
    }
  }
  return null;
}

/** A pin through k links is k - 1 joints. One on no bar is -1: it has two freedoms. */
export function countLinks(linkage: Linkage): Count {
  const links = rigidLinks(linkage);
  const joints = links.flat().length - pinIds(linkage).length;
  return { links: links.length, joints, mobility: 3 * (links.length - 1) - 2 * joints };
}

/** From the rank of the rigidity matrix with the crank held, at pins in general position. */
export function findFaults(linkage: Linkage): Faults {
  const free = linkage.free.map((pin) => pin.id);
  let seed = 2;
  const next = () => {
    seed = (seed * seed + 40_000_003) % PRIME;
    return seed;
  };
  const place = new Map(pinIds(linkage).map((pin) => [pin, [next(), next()]]));
  const columns = free.flatMap((pin) => [0, 1].map((axis) => ({ pin, axis })));
  const rows = linkage.bars.map(({ pins: [a, b] }) =>
    columns.map(({ pin, axis }) => {
      const gap = (place.get(a)?.[axis] ?? 0) - (place.get(b)?.[axis] ?? 0);
      return (Number(pin === a) - Number(pin === b)) * gap;
    }),
  );
  const held = (pin: string) =>
    [0, 1].map((axis) => columns.map((at) => Number(at.pin === pin && at.axis === axis)));
  const rank = rankOf(rows);
  const spare = linkage.bars.filter((_, n) => rankOf(rows.filter((_, k) => k !== n)) === rank);
  const isEnd = (pin: string) => spare.some((bar) => bar.pins.includes(pin));
  const moving = [linkage.crank.pins[1], ...free].filter(isEnd);
  return {
    loose: free.filter((pin) => rankOf([...rows, ...held(pin)]) > rank),
    overConstrained: moving.length ? moving : linkage.fixed.map((pin) => pin.id).filter(isEnd),
    spareBars: spare.map((bar) => bar.id),
  };
}

function rankOf([pivot, ...rows]: number[][]): number {
  if (!pivot) return 0;
  const column = pivot.findIndex((value) => value !== 0);
  if (column < 0) return rankOf(rows);
  const cleared = rows.map((row) =>
    row.map((a, n) => (a * (pivot[column] ?? 0) - (pivot[n] ?? 0) * (row[column] ?? 0)) % PRIME),
  );
  return 1 + rankOf(cleared);
}
