/** What a run's events say: the foot's drawing, and how the latest leg walks. */

import type { RigEvent } from "../../api/types";
import { analyse, type Linkage, type Point } from "./linkage";

const SAMPLES = 720;

export type Step =
  { turns: false } | { turns: true; stride: number; lift: number; perTurn: number };

/** In order of crank angle, since the crank may have turned both ways. */
export function drawing(events: readonly RigEvent[]): Point[] {
  const start = events.findLastIndex(({ kind }) => kind === "start");
  return events
    .slice(Math.max(start, 0))
    .filter(({ kind }) => kind === "start" || kind === "mark")
    .map(({ data }) => data as { crank: number; x: number; y: number })
    .sort((a, b) => a.crank - b.crank)
    .map(({ x, y }) => [x, y]);
}

export function lastBuilt(events: readonly RigEvent[]): Step | undefined {
  return events.findLast(({ kind }) => kind === "built")?.data as Step | undefined;
}

/** For a leg that no run has built. */
export function preview(linkage: Linkage) {
  const { gait, jam, path } = analyse(linkage, SAMPLES);
  const step: Step = gait
    ? { turns: true, stride: gait.stride, lift: gait.lift, perTurn: -2 * Math.PI * gait.pace }
    : { turns: false };
  return { step, jam, path, ground: gait?.minY };
}
