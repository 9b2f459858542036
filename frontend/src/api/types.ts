export type * from "./generated/challenges";
export type { Control } from "./generated/simulator";

/** A rig's named coordinates. Each changes linearly from one frame to the next. */
export type Pose = Record<string, number>;

/** One block of the Program IR; its other keys depend on `type`. */
export interface ProgramNode {
  type: string;
  sourceBlockId?: string;
  body?: ProgramNode[];
  [field: string]: unknown;
}

export interface Program {
  nodes: ProgramNode[];
}

/** A program in either face. */
export type AnyProgram = Program | { python: string };
