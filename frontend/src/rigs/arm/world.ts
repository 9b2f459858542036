/** The arm's part of a challenge, as the browser reads it. Lengths are metres; Y is up. */

import type { Pose, PublicChallenge, RigEvent } from "../../api/types";

export type Point = [x: number, y: number, z: number];

/** A place on the hair's lattice, centred on `origin + voxelSize * (i, j, k)`. */
export type Voxel = [i: number, j: number, k: number];

export interface Joint {
  id: string;
  name: string;
  axis: "x" | "y" | "z";
  minDeg: number;
  maxDeg: number;
  initialDeg: number;
  speedDegPerSec: number;
}

export interface Customer {
  /** A right-handed turn about Y of a face that looks along +X. */
  facingDeg: number;
  skin: string;
  hairColor: string;
  cape: string;
  glasses: boolean;
  freckles: boolean;
}

export interface ArmWorld {
  /** From the base outwards. The last two sit at the elbow and the wrist, the rest at the shoulder. */
  joints: Joint[];
  arm: {
    shoulderHeight: number;
    upperArm: number;
    forearm: number;
    tool: number;
    linkRadius: number;
    jointRadius: number;
    toolRadius: number;
  };
  head: { center: Point; radii: Point; clearance: number };
  hair: {
    origin: Point;
    voxelSize: number;
    compare: "standing" | "cut";
    initial: Voxel[];
    /** The hair that should be left. */
    target: Voxel[];
    /** In a project, where no hair is marked to cut and no cut is wrong. */
    isFree?: boolean;
  };
  customer: Customer;
  /** Whether the cutter starts on, as it does if this is left out. */
  cutterOn?: boolean;
  selfCollision?: boolean;
}

const DEFAULT_CUSTOMER: Customer = {
  facingDeg: 0,
  skin: "#c98e62",
  hairColor: "#5a3825",
  cape: "#ff7a59",
  glasses: false,
  freckles: false,
};

/** Shared by the scene and its legend. Hair to keep is plain, in the customer's `hairColor`. */
export const HAIR_COLOURS = {
  /** Hair to cut is shaggy, with slanting stripes of `toCutStripe` (a third of the width) on `toCut`. */
  toCut: "#ffc145",
  toCutStripe: "#d9730d",
  /** Hair wrongly cut is pale and see-through, with crosses in this colour. */
  wronglyCut: "#e5304a",
} as const;

/** The tip's path, drawn as a line with arrowheads, and the see-through arm. */
export const GUIDE_COLOUR = "#2757d6";

/** Each joint's colour on the robot, in the order of `joints`. */
export const JOINT_COLOURS = ["#8b6fe8", "#3f9bf0", "#ff7a59", "#58c26b", "#f26fb2"] as const;

export function armWorld(challenge: PublicChallenge): ArmWorld {
  const world = challenge.world as unknown as ArmWorld;
  const hair = challenge.freePlay ? { ...world.hair, isFree: true } : world.hair;
  return { ...world, hair, customer: { ...DEFAULT_CUSTOMER, ...world.customer } };
}

export function isCutterOn(world: Pick<ArmWorld, "cutterOn">, pose: Pose): boolean {
  return pose.cutter === undefined ? (world.cutterOn ?? true) : pose.cutter >= 0.5;
}

/** The voxels that these events took off, in the order they fell. */
export function cutVoxels(events: readonly RigEvent[]): Voxel[] {
  return events.flatMap((event) => (event.kind === "cut" ? (event.data.voxels as Voxel[]) : []));
}
