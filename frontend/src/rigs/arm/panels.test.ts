import { expect, test } from "vitest";
import { setLanguage } from "../../i18n";
import { armBlocks } from "./blocks";
import { asNodes, withMove } from "./posing";
import { explainCompletion, tallyHair } from "./tally";

const elbow = { id: "elbow", name: "Elbow", minDeg: -135, maxDeg: 10, initialDeg: -80 };
const claw = { id: "claw", name: "Claw", minDeg: 0, maxDeg: 90, initialDeg: 0 };
const row = (...places) => places.map((i) => [i, -1, 2]);
const challenge = (compare) => ({
  world: {
    joints: [elbow, claw],
    hair: { compare, initial: row(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), target: row(1, 2, 3, 4, 5) },
  },
});
const events = [row(5, 6), row(7)].map((voxels) => ({ kind: "cut", data: { voxels } }));

test("the menu and ranges come from the challenge, and usual names are translated", () => {
  setLanguage("es", { Elbow: "Codo" });
  const [{ fields, check }] = armBlocks(challenge("cut"));
  setLanguage("en", {});
  expect(fields.jointId.options.map((option) => option.label)).toEqual(["Codo", "Claw"]);
  expect(check({ jointId: "elbow", angleDeg: 10 })).toBeNull();
  expect(check({ jointId: "elbow", angleDeg: 10.01 })).toBe("Elbow goes from -135° to 10°.");
  expect(check({ jointId: "claw", angleDeg: Number.NaN })).toBe("Claw goes from 0° to 90°.");
});

test("hair is counted against the target", () => {
  expect(tallyHair(challenge("cut"), events)).toEqual({
    rightlyCut: 2,
    stillToCut: 3,
    wronglyCut: 1,
    kept: 4,
  });
});

test.each([
  ["standing", "100 × 4 bits of hair rightly kept ÷ (4 + 3 still to cut + 1 wrongly cut)"],
  ["cut", "100 × 2 bits of hair rightly cut ÷ (2 + 3 still to cut + 1 wrongly cut)"],
])("completion is explained for compare: %s", (compare, sentence) => {
  expect(explainCompletion(challenge(compare), { events })).toBe(sentence);
});

test("a pose becomes blocks for the joints changed, in the order they were first moved", () => {
  const moves = [
    { joint: claw, text: "20" },
    { joint: elbow, text: "−7,5" },
    { joint: claw, text: "30" },
  ].reduce(withMove, []);
  const added = (from) => asNodes(moves, from).map((node) => `${node.jointId} ${node.angleDeg}`);
  expect(added({ elbow: -80, claw: 0 })).toEqual(["claw 30", "elbow -7.5"]);
  expect(added({ elbow: -80, claw: 30 })).toEqual(["elbow -7.5"]);
});
