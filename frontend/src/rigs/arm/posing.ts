/** What the student has done with the sliders, and the blocks that come of it. */

import type { Pose, ProgramNode } from "../../api/types";
import { parseNumber } from "../../editor/numbers";
import { angleAdvice, SET_JOINT_ANGLE } from "./blocks";
import type { Joint } from "./world";

export interface Move {
  joint: Joint;
  /** As typed, so it may be no angle at all. */
  text: string;
}

/** A joint keeps the turn that it had when first moved, so a small correction reorders nothing. */
export function withMove(moves: readonly Move[], move: Move): Move[] {
  const at = moves.findIndex(({ joint }) => joint.id === move.joint.id);
  return at < 0 ? [...moves, move] : moves.with(at, move);
}

export function moveAdvice({ joint, text }: Move): string | null {
  return angleAdvice(joint, parseNumber(text));
}

/** The allowed moves that change something, in order. */
export function changes(moves: readonly Move[], from: Pose): [jointId: string, angle: number][] {
  return moves.flatMap((move) => {
    const { id, initialDeg } = move.joint;
    const angle = parseNumber(move.text);
    return moveAdvice(move) || angle === (from[id] ?? initialDeg) ? [] : [[id, angle]];
  });
}

export function asNodes(moves: readonly Move[], from: Pose): ProgramNode[] {
  return changes(moves, from).map(([jointId, angleDeg]) => ({
    type: SET_JOINT_ANGLE,
    jointId,
    angleDeg,
  }));
}
