import type { Vector3 } from "three";
import type { Stroke } from "../../../api/types";
import { knotOf } from "../world";
import { onStage } from "./space";

const SPACING = 0.1;
const MOST_PATHS = 100;

/** The engine sends a move in pieces. This joins them into straight paths of evenly spaced points. */
export function knotPaths(strokes: readonly Stroke[]): Vector3[][] {
  const lines: { from: Vector3; to: Vector3 }[] = [];
  for (const { start, end } of strokes) {
    const [from, to] = [onStage(knotOf(start)), onStage(knotOf(end))];
    if (from.distanceTo(to) < 1e-6) continue;
    const last = lines.at(-1);
    const bend = last?.to.clone().sub(last.from).angleTo(to.clone().sub(from)) ?? Math.PI;
    if (last && bend < 1e-4 && last.to.distanceTo(from) < 1e-6) last.to = to;
    else lines.push({ from, to });
  }
  return lines.slice(0, MOST_PATHS).map(({ from, to }) => {
    const steps = Math.ceil(from.distanceTo(to) / SPACING);
    return Array.from({ length: steps + 1 }, (_, step) => from.clone().lerp(to, step / steps));
  });
}
