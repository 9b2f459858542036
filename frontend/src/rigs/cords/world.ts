/** The room as the engine describes it. Z is up, and lengths are in metres. */

import type { Pose, PublicChallenge } from "../../api/types";
import { t } from "../../i18n";

export type Spot = [number, number];
export type Point = [number, number, number];
export type FurnitureKind = "table" | "shelf" | "drawers" | "bed" | "chest";
export type ThingKind = "teddy" | "ball" | "books" | "duck" | "plant" | "robot" | "weight";

export interface Furniture {
  kind: FurnitureKind;
  at: Spot;
  width: number;
  depth: number;
  height: number;
}

export interface Thing {
  kind: ThingKind;
  massKg: number;
  at: Spot;
  goal: Spot | null;
}

export interface CordsWorld {
  room: { width: number; depth: number; height: number };
  limitN: number;
  gripper: { start: Point; massKg: number; speed: number };
  furniture: Furniture[];
  things: Thing[];
  goalsByHand: boolean;
  /** In a project, where anything may be moved anywhere. */
  isFree?: boolean;
  /** The points of completion lost for each grip that picks nothing up. */
  emptyGripCost?: number;
  /** How far down the sensors see, if not to the floor. */
  sensorRange?: number;
}

export const AXES = ["x", "y", "z"] as const;
/** A thing is a cube of this side. */
export const SIDE = 0.2;
/** From the cords' knot down to the underside of a held thing. */
export const HANG = 0.3;
/** A thing this close to its place is in it. */
export const NEAR = 0.15;

export function cordsWorld(challenge: PublicChallenge): CordsWorld {
  const world = challenge.world as unknown as CordsWorld;
  return challenge.freePlay ? { ...world, isFree: true } : world;
}

/** Drops the noise that sums of decimals pick up. */
export function tidy(value: number, decimals = 6): number {
  return Number(value.toFixed(decimals)) + 0;
}

/** The lowest and highest value of the knot along one of `AXES`. */
export function reach({ room }: CordsWorld, axis: number): Spot {
  const side = [room.width, room.depth, room.height][axis] ?? 0;
  return [axis === 2 ? HANG : SIDE / 2, tidy(side - SIDE / 2)];
}

export function startPose({ gripper }: CordsWorld): Pose {
  const [x, y, z] = gripper.start;
  return { x, y, z, holding: 0, massKg: gripper.massKg };
}

export function knotOf({ x = 0, y = 0, z = 0 }: Pose): Point {
  return [x, y, z];
}

/** Whether a thing at `spot` overlaps a footprint, seen from above. */
export function overlaps(
  spot: Spot | Point,
  at: Spot | Point,
  width = SIDE,
  depth = SIDE,
): boolean {
  const within = (axis: 0 | 1, size: number) =>
    Math.abs(spot[axis] - at[axis]) < (size + SIDE) / 2 - 1e-6;
  return within(0, width) && within(1, depth);
}

/** The point on the floor or furniture at which a thing would stand. */
export function standingAt({ furniture }: CordsWorld, spot: Spot): Point {
  const below = furniture.filter(({ at, width, depth }) => overlaps(spot, at, width, depth));
  return [...spot, Math.max(0, ...below.map(({ height }) => height))];
}

export function describePoint(point: Point): string {
  const [x, y, z] = point.map((at) => tidy(at, 2));
  return `x ${x} · y ${y} · z ${z}`;
}

export function thingNames(): Record<ThingKind, string> {
  return {
    teddy: t("Teddy"),
    ball: t("Ball"),
    books: t("Book pile"),
    duck: t("Duck"),
    plant: t("Plant"),
    robot: t("Toy robot"),
    weight: t("Weight"),
  };
}

export function furnitureNames(): Record<FurnitureKind, string> {
  return {
    table: t("Table"),
    shelf: t("Shelf"),
    drawers: t("Drawers"),
    bed: t("Bed"),
    chest: t("Toy chest"),
  };
}
