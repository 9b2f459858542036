import { expect, test } from "vitest";
import { armPoints } from "./kinematics";
import { sampleWorld } from "./scene/sample-world";

const near = (point) => point.map((value) => expect.closeTo(value, 9));

test.each([
  [{}, [1.5, 2, 0], [2.5, 2, 0], [3, 2, 0]],
  [{ baseYaw: 90 }, [0, 2, -1.5], [0, 2, -2.5], [0, 2, -3]],
  [{ shoulder: 90, elbow: -90, wrist: -90 }, [0, 3.5, 0], [1, 3.5, 0], [1, 3, 0]],
  [{ shoulderRoll: 90, shoulder: 90, elbow: -90 }, [0, 2, 1.5], [1, 2, 1.5], [1.5, 2, 1.5]],
  [
    { baseYaw: 90, shoulderRoll: 90, shoulder: 90, wrist: -90 },
    [1.5, 2, 0],
    [2.5, 2, 0],
    [2.5, 2, -0.5],
  ],
])("rotations are right-handed and nest from the base: %o", (pose, elbow, wrist, tip) => {
  expect(armPoints(sampleWorld(), pose)).toEqual({
    shoulder: [0, 2, 0],
    elbow: near(elbow),
    wrist: near(wrist),
    tip: near(tip),
  });
});

test("a joint that the pose leaves out stands at its initial angle", () => {
  const world = sampleWorld();
  world.joints[2].initialDeg = 90;
  expect(armPoints(world, { cutter: 1 }).tip).toEqual(near([0, 5, 0]));
});
