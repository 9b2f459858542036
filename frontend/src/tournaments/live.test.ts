import { expect, test } from "vitest";
import type { TournamentBoard, TournamentSnapshot } from "../api/generated/versus";
import { merged } from "./live";
import { arithmetic } from "./words";

const board = { format: "swiss", entrants: [{ id: 1, nickname: "Ada" }] } as TournamentBoard;

function snapshot(revision: number, second: number, hasBoard: boolean): TournamentSnapshot {
  const serverTime = new Date(second * 1000).toISOString();
  const rest = { code: "C", isHost: false, you: null, returnCode: "", round: null };
  return { ...rest, revision, serverTime, board: hasBoard ? board : null };
}

test("an answer that was overtaken is dropped, and one without a board keeps the last", () => {
  const now = merged(null, snapshot(5, 10, true));
  expect(merged(now, snapshot(4, 11, true))).toBe(now);
  expect(merged(now, snapshot(5, 9, false))).toBe(now);
  const later = snapshot(5, 12, false);
  expect(merged(now, later)).toMatchObject({ board, serverTime: later.serverTime });
});

test("a sum is written out term by term", () => {
  const terms = [
    { stage: 1, value: 3, opponent: 1, share: 0.5 },
    { stage: 2, value: 4, opponent: null, share: 1 },
  ];
  expect(arithmetic(board, { measure: "beaten", total: 5.5, terms })).toBe(
    "½ × 3 (Ada) + 4 (bye) = 5.5",
  );
});

test("rounded terms that miss their total do not claim to equal it", () => {
  const terms = [1, 2].map((stage) => ({ stage, value: 50.26, opponent: null, share: 1 }));
  expect(arithmetic(board, { measure: "score", total: 100.52, terms })).toBe(
    "50.3 (stage 1) + 50.3 (stage 2) ≈ 100.5",
  );
});
