/** A walker challenge's world, and how to read its poses. */

import type { Pose, PublicChallenge } from "../../api/types";
import {
  dimensions,
  type Linkage,
  mechanismOf,
  type Pins,
  type Point,
  pinIds,
  resized,
  solve,
} from "./linkage";

export interface Adjustable {
  id: string;
  min: number;
  max: number;
}

export interface TraceGoal {
  kind: "trace";
  path: Point[];
}

export interface WalkGoal {
  kind: "walk";
  flag: number;
  driftwood: { at: number; height: number }[];
  reach: number;
  /** The beast must end no further than this from the flag. */
  stopWithin?: number;
  /** `room` is the highest lift that passes under. */
  overhangs?: { at: number; room: number }[];
  air?: { amount: number; perStart: number };
  /** How far past the flag the beast can go. */
  wall?: number;
  /** The share of every step that soft sand takes. */
  slip?: number;
  andBack?: boolean;
}

export interface WalkerWorld {
  linkage: Linkage;
  adjustable: Adjustable[];
  goal: TraceGoal | WalkGoal;
  maxTurns: number;
  crankSpeedDegPerSec: number;
  barSpeedPerSec: number;
}

export const COLOURS = {
  tube: "#f0c24f",
  target: "#0b7a75",
  trace: "#e8502a",
  mat: "#3fae7c",
  wood: "#8a6647",
  rock: "#66707f",
  air: "#1c74b8",
  softSand: "#cfae70",
  guide: "#6b4fd8",
} as const;

const BAR_COLOURS = ["#2563d9", "#b8309a", "#17803d", "#7a4a12", "#0e7490", "#6d28d9"];

export function walkerWorld(challenge: PublicChallenge): WalkerWorld {
  return challenge.world as unknown as WalkerWorld;
}

/** The beast as "Show the goal" has it. */
export function arrivedPose({ goal }: WalkerWorld, initial: Pose): Pose {
  if (goal.kind === "trace") return { ...initial, distance: 0 };
  return { ...initial, distance: goal.flag, homeward: Number(!!goal.andBack) };
}

/** Undefined for a bar that programs cannot change. */
export function barColour({ adjustable }: WalkerWorld, bar: string): string | undefined {
  return BAR_COLOURS[adjustable.findIndex(({ id }) => id === bar) % BAR_COLOURS.length];
}

export function lengthsOf(world: WalkerWorld, pose: Pose): Record<string, number> {
  const sizes = dimensions(world.linkage);
  return Object.fromEntries(
    world.adjustable.map(({ id, min }) => [id, pose[`bar.${id}`] ?? sizes.get(id) ?? min]),
  );
}

export function linkageOf(world: WalkerWorld, pose: Pose): Linkage {
  return resized(world.linkage, lengthsOf(world, pose));
}

/** The frame's pins, and those that the pose carries. */
export function pinsOf(world: WalkerWorld, pose: Pose): Pins {
  const pins: Pins = new Map(linkageOf(world, pose).fixed.map(({ id, x, y }) => [id, [x, y]]));
  for (const pin of pinIds(world.linkage)) {
    const [x, y] = [pose[`${pin}.x`], pose[`${pin}.y`]];
    if (x !== undefined && y !== undefined) pins.set(pin, [x, y]);
  }
  return pins;
}

/** A pose that no run has reached: the one before any frame, or the ghost's. */
export function imaginedPose(
  world: WalkerWorld,
  lengths: Record<string, number>,
  crank: number,
): Pose {
  const pose: Pose = { crank };
  for (const [bar, length] of Object.entries(lengths)) pose[`bar.${bar}`] = length;
  for (const [pin, [x, y]] of solve(mechanismOf(resized(world.linkage, lengths)), crank)) {
    Object.assign(pose, { [`${pin}.x`]: x, [`${pin}.y`]: y });
  }
  return pose;
}
