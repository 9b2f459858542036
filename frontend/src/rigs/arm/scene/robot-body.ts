/** The robot's column and head, and the shadows that it and its arm cast. */

import { Group, type Mesh, Vector3 } from "three";
import { Clay, softShadow } from "../../stage/materials";
import { ball, cushion, Model, ring, rod, wire } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import { fixedCapsules, robotHeadCentre } from "../body";
import type { ArmPoints } from "../kinematics";
import { type ArmWorld, JOINT_COLOURS } from "../world";

const { ink, white, steel, teal, tealBright, gold, coral, slate } = PALETTE;

function column(world: ArmWorld, floorY: number): Mesh {
  const top = world.arm.shoulderHeight - world.arm.jointRadius * 2.25;
  const [headX, headY] = robotHeadCentre(world);
  const neck = [
    new Vector3(0, top - 0.4, 0),
    new Vector3(headX * 0.85, top - 0.1, 0),
    new Vector3(headX, headY - 0.2, 0),
  ];
  const model = new Model()
    .add(rod("y", 0.56, 0.12), ink, [0, 0.06, 0])
    .add(rod("y", 0.5, 0.16, 0.28), teal, [0, 0.2, 0])
    .add(rod("y", 0.2, top), steel, [0, top / 2, 0])
    .add(cushion(0.7, 0.72, 0.7, 0.2), white, [0, top - 0.4, 0])
    .add(rod("y", 0.3, 0.08), ink, [0, top - 0.03, 0])
    .add(wire(neck, 0.07, 12), slate);
  for (let y = top - 0.82; y > 0.32; y -= 0.13) model.add(rod("y", 0.235, 0.06), slate, [0, y, 0]);
  for (const side of [-1, 1]) {
    model.add(cushion(0.42, 0.26, 0.08, 0.04), ink, [0, top - 0.38, side * 0.32]);
    [coral, gold, tealBright].forEach((lamp, index) => {
      model.add(ball(0.042, 0.042, 0.03, 8), lamp, [(index - 1) * 0.115, top - 0.38, side * 0.36]);
    });
  }
  if (floorY < 0) {
    model.add(rod("y", 0.6, -floorY, 0.56), teal, [0, floorY / 2 - 0.01, 0]);
    model.add(rod("y", 0.64, 0.07), gold, [0, -0.035, 0]);
  }
  return model.build();
}

/** Just the shape that the engine keeps the arm clear of: no plinth, and nothing that sticks out. */
function solidColumn(world: ArmWorld, floorY: number): Mesh {
  const { column, "robot-neck": neck } = fixedCapsules(world, floorY);
  const [{ radius }, top] = [column, column.end[1]];
  const height = top - column.start[1];
  const ends = [neck.start, neck.end].map((end) => new Vector3(...end));
  const model = new Model()
    .add(rod("y", radius * 0.985, height), white, [0, top - height / 2, 0])
    .add(ball(radius * 0.985, radius * 0.985, radius * 0.985, 24), JOINT_COLOURS[0], column.end)
    .add(wire(ends, neck.radius, 1), slate);
  const band = (share: number, thickness: number, colour: string) =>
    model.add(rod("y", radius, height * thickness), colour, [0, top - height * share, 0]);
  band(0.02, 0.04, ink);
  for (const share of [0.2, 0.26, 0.32]) band(share, 0.025, steel);
  band(0.6, 0.03, gold);
  band(0.785, 0.33, teal);
  band(0.975, 0.05, ink);
  return model.build();
}

function head(): Group {
  const shell = new Model()
    .add(cushion(0.82, 0.62, 0.56, 0.2), white)
    .add(cushion(0.66, 0.44, 0.2, 0.1), ink, [0, 0, 0.2])
    .add(rod("x", 0.13, 0.94), teal)
    .add(rod("y", 0.018, 0.2), slate, [0, 0.39, 0])
    .add(ball(0.065), coral, [0, 0.51, 0]);
  const screen = new Model()
    .add(ball(0.055, 0.08, 0.02), tealBright, [-0.15, 0.05, 0.3])
    .add(ball(0.055, 0.08, 0.02), tealBright, [0.15, 0.05, 0.3])
    .add(ring(0.11, 0.017, 2), tealBright, [0, -0.02, 0.3], [0, 0, -Math.PI / 2 - 1]);
  return new Group().add(shell.build(), screen.build(new Clay({ glow: 1 })));
}

export class RobotBody {
  readonly group = new Group();
  private readonly head = head();
  private readonly linkShadows = [softShadow(0.13), softShadow(0.13), softShadow(0.13)];

  constructor(
    world: ArmWorld,
    private readonly floorY: number,
  ) {
    const shadow = softShadow(0.3);
    shadow.position.y = floorY + 0.01;
    shadow.scale.setScalar(0.95);
    this.head.position.set(...robotHeadCentre(world));
    // Small enough that its aerial stays inside the ball that the arm keeps clear of.
    if (world.selfCollision) this.head.scale.setScalar(0.86);
    const stand = world.selfCollision ? solidColumn : column;
    this.group.add(stand(world, floorY), this.head, shadow, ...this.linkShadows);
  }

  /** Looks halfway between the scissors and the viewer, and keeps the arm's shadow below it. */
  follow({ shoulder, elbow, wrist, tip }: ArmPoints, viewer: Vector3): void {
    const { position } = this.head;
    const gaze = new Vector3(...tip).sub(position).normalize();
    this.head.lookAt(
      gaze.add(viewer.clone().sub(position).setLength(0.7)).setY(-0.08).add(position),
    );
    const chain = [shoulder, elbow, wrist, tip];
    this.linkShadows.forEach((shadow, index) => {
      const [x, , z] = chain[index] ?? tip;
      const [farX, , farZ] = chain[index + 1] ?? tip;
      shadow.position.set((x + farX) / 2, this.floorY + 0.01, (z + farZ) / 2);
      shadow.rotation.y = Math.atan2(z - farZ, farX - x);
      shadow.scale.set(Math.hypot(farX - x, farZ - z) / 2 + 0.25, 1, 0.22);
    });
  }
}
