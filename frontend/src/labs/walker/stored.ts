/** A design as the browser's storage holds it. */

import { isWithin } from "../../numbers/ranges";
import { type Point, parseLinkage } from "../../rigs/walker/linkage";
import type { Design } from "./lab";

const SANE = { min: -1e7, max: 1e7 };

function isPlacedPin(entry: unknown): entry is [string, Point] {
  if (!Array.isArray(entry) || !Array.isArray(entry[1])) return false;
  return isWithin(entry[1][0], SANE) && isWithin(entry[1][1], SANE);
}

export function toStored({ linkage, original, sketch }: Design): object {
  return { linkage, original, crankDeg: sketch.crankDeg, pins: [...sketch.pins] };
}

/** Null for anything damaged. */
export function fromStored(stored: unknown): Design | null {
  const { linkage, original, crankDeg, pins }: Record<string, unknown> = Object(stored);
  if (!isWithin(crankDeg, SANE) || !Array.isArray(pins)) return null;
  const sketch = { crankDeg, pins: new Map(pins.filter(isPlacedPin)) };
  try {
    return { linkage: parseLinkage(linkage), original: parseLinkage(original), sketch };
  } catch {
    return null;
  }
}
