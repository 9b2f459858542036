import { expect, test } from "vitest";
import { setLanguage } from "../../i18n";
import { armBlocks } from "./blocks";
import { asAllowedNodes, asNodes, shownAngle, withMove } from "./posing";
import { sampleWorld } from "./scene/sample-world";
import { explainCompletion, tallyHair } from "./tally";

const elbow = { id: "elbow", name: "Elbow", axis: "z", minDeg: -135, maxDeg: 10, initialDeg: -80 };
const claw = { id: "claw", name: "Claw", axis: "z", minDeg: 0, maxDeg: 90, initialDeg: 0 };
const row = (...places) => places.map((i) => [i, -1, 2]);
const challenge = (compare) => ({
  world: {
    joints: [elbow, claw],
    arm: sampleWorld().arm,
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

test("a turn may be as long as the joint's whole range, either way", () => {
  const { check } = armBlocks(challenge("cut")).find(({ type }) => type === "turn-joint");
  expect(check({ jointId: "elbow", byDeg: -145 })).toBeNull();
  expect(check({ jointId: "elbow", byDeg: 146 })).toBe(
    "Elbow can turn by 145° at most, either way.",
  );
});

test("a pose becomes blocks that the challenge offers", () => {
  const world = sampleWorld();
  const moves = [{ joint: world.joints[2], text: "90" }];
  const nodes = (...blocks) => asAllowedNodes({ world, blocks }, moves, { shoulder: 30 });
  expect(nodes("turn-joint")).toEqual([{ type: "turn-joint", jointId: "shoulder", byDeg: 60 }]);
  expect(nodes("move-tool")).toEqual([{ type: "move-tool", x: 0, y: 5, z: 0 }]);
});

test("an angle that the robot chose is rounded on screen and in blocks", () => {
  const world = sampleWorld();
  const from = { shoulder: 66.65420576212794 };
  const moves = [{ joint: world.joints[2], text: "100" }];
  expect(shownAngle(from.shoulder)).toBe(66.7);
  expect(asAllowedNodes({ world, blocks: ["turn-joint"] }, moves, from)[0].byDeg).toBe(33.34);
});
