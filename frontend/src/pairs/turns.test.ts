import { expect, test } from "vitest";
import { turnOf } from "./turns";

const MINUTE = 60_000;
const members = ["Ada", "Bo", "Cy"].map((name, id) => ({ id, name }));
const pair = { id: "", members, isHost: true, isFull: true, ageMs: MINUTE, turnMs: 5 * MINUTE };

test("each drives in turn, counted from the pair's start", () => {
  const turns = [-9, 0, 3.5, 4, 9, 14].map((minutes) => turnOf(pair, minutes * MINUTE));
  expect(turns.map(({ driver, minutesLeft }) => `${driver} ${minutesLeft}`).join()).toBe(
    "Ada 4,Ada 4,Ada 1,Bo 5,Cy 5,Ada 5",
  );
});
