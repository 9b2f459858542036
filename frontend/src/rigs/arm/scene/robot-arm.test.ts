import { Line3, Vector3 } from "three";
import { expect, test } from "vitest";
import { armPoints } from "../kinematics";
import { RobotArm } from "./robot-arm";
import { sampleWorld } from "./sample-world";

test("no part of the arm is drawn outside the space that the engine keeps clear of the head", () => {
  const world = sampleWorld();
  const pose = { baseYaw: 20, shoulderRoll: -30, shoulder: 60, elbow: -70, wrist: 40 };
  const points = Object.values(armPoints(world, pose)).map((point) => new Vector3(...point));
  const [shoulder, elbow, wrist, tip] = points;
  const links = [0, 1, 2].map((at) => new Line3(points[at], points[at + 1]));
  const { linkRadius, jointRadius, toolRadius } = world.arm;
  const overshoot = (point) =>
    Math.min(
      ...links.map(
        (link) =>
          link.closestPointToPoint(point, true, new Vector3()).distanceTo(point) - linkRadius,
      ),
      ...[elbow, wrist].map((joint) => joint.distanceTo(point) - jointRadius),
      tip.distanceTo(point) - toolRadius,
    );

  const arm = new RobotArm(world);
  arm.setPose(pose);
  const overshoots = [];
  arm.group.traverse((part) => {
    const places = part.geometry?.attributes.position;
    for (let at = 0; at < (places?.count ?? 0); at++) {
      const point = part.localToWorld(new Vector3().fromBufferAttribute(places, at));
      // The shoulder's housing never leaves the column.
      if (point.distanceTo(shoulder) > 4 * jointRadius) overshoots.push(overshoot(point));
    }
  });
  expect(Math.max(...overshoots)).toBeCloseTo(0, 5);
});
