/** What the student has done with the sliders, and the blocks that come of it. */

import type { Pose, ProgramNode, PublicChallenge } from "../../api/types";
import { parseNumber, questionAbout } from "../../numbers/reading";
import { angleAdvice, MOVE_TOOL, SET_JOINT_ANGLE, TURN_JOINT } from "./blocks";
import { armPoints, roundPoint } from "./kinematics";
import { armWorld, type Joint } from "./world";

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
  return questionAbout(text) ?? angleAdvice(joint, parseNumber(text));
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

/** An angle that the robot chose itself has endless decimals. Readings shows one. */
export function shownAngle(angle: number): number {
  return Number(angle.toFixed(1)) + 0;
}

/** From such an angle the turn is cut short, not rounded, so that it cannot pass a joint's limit. */
function turnBetween(from: number, to: number): number {
  const turn = Number((to - from).toFixed(6));
  return from === Number(from.toFixed(3)) ? turn : Math.trunc(100 * turn) / 100 + 0;
}

/** The pose in the most direct blocks that the challenge offers. */
export function asAllowedNodes(
  challenge: PublicChallenge,
  moves: readonly Move[],
  from: Pose,
): ProgramNode[] {
  const offers = (type: string) => challenge.blocks.includes(type);
  if (offers(SET_JOINT_ANGLE)) return asNodes(moves, from);
  const changed = changes(moves, from);
  if (offers(TURN_JOINT)) {
    return changed.map(([jointId, angle]) => {
      return { type: TURN_JOINT, jointId, byDeg: turnBetween(from[jointId] ?? 0, angle) };
    });
  }
  const { tip } = armPoints(armWorld(challenge), { ...from, ...Object.fromEntries(changed) });
  const [x, y, z] = roundPoint(tip);
  return [{ type: MOVE_TOOL, x, y, z }];
}
