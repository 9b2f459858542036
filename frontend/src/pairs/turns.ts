import type { PairView } from "../api/generated/classrooms";

export interface Turn {
  /** From 0. */
  number: number;
  driver: string;
  minutesLeft: number;
}

/** Whose turn it is at the keyboard, `sinceMs` after the server described the pair. */
export function turnOf({ members, ageMs, turnMs }: PairView, sinceMs: number): Turn {
  const age = ageMs + Math.max(0, sinceMs);
  const number = Math.floor(age / turnMs);
  return {
    number,
    driver: members[number % members.length]?.name ?? "",
    minutesLeft: Math.ceil((turnMs - (age % turnMs)) / 60_000),
  };
}
