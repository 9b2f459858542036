import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { frame } from "./orbit";

test.each([0.5, 1.2, 3])("the subject just fills a picture of aspect %s", (aspect) => {
  const from = new Vector3(1, 0.4, 2).normalize();
  const subject = [new Vector3(-1, 3, 0), new Vector3(2, 0, 1), new Vector3(3, 2, -2)];
  const camera = new PerspectiveCamera(34, aspect);
  const { aim, distance } = frame({ from, subject }, camera);
  camera.position.copy(aim).addScaledVector(from, distance);
  camera.lookAt(aim);
  camera.updateMatrixWorld();
  const onScreen = subject.map((point) => point.clone().project(camera));
  expect(Math.max(...onScreen.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeCloseTo(1);
});
