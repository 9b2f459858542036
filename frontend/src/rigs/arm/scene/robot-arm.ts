/** The moving part of the robot. Each part is drawn within the radius that the engine gives it. */

import { Group, type Mesh, type Vector3 } from "three";
import type { Pose } from "../../../api/types";
import { Clay } from "../../stage/materials";
import { ball, cushion, Model, ring, rod, type Triple } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import { jointAngle } from "../kinematics";
import { type ArmWorld, GUIDE_COLOUR, isCutterOn, JOINT_COLOURS, type Joint } from "../world";

const { ink, white, steel, teal, gold, alarm, coral } = PALETTE;
const BLADES_OPEN = 0.44;

/** A motor that shows its axis: a ball, with a dark band and a cap at each end. */
function motor({ axis }: Joint, radius: number, colour: string): Model {
  return new Model()
    .add(ball(radius * 0.91, radius * 0.91, radius * 0.91, 16), colour)
    .add(rod(axis, radius * 0.5, radius * 1.72), ink)
    .add(rod(axis, radius * 0.36, radius * 1.85), white);
}

function link(length: number, radius: number): Model {
  return new Model()
    .add(rod("x", radius * 0.7, length), ink, [length / 2, 0, 0])
    .add(rod("x", radius * 0.96, length * 0.56), teal, [length / 2, 0, 0])
    .add(rod("x", radius, length * 0.05), white, [length * 0.24, 0, 0])
    .add(rod("x", radius, length * 0.05), white, [length * 0.76, 0, 0]);
}

/** The joints that meet at the shoulder nest like a gimbal, so that each can be seen to turn. */
function gimbal(joint: Joint, radius: number, colour: string, onDome: boolean): Model {
  const model = new Model();
  if (joint.axis === "y" && onDome) {
    // The column's rounded top stands in for the turntable.
    model.add(ball(radius * 0.3), white, [radius * 1.25, -radius * 2.35, 0]);
    return model.add(rod("y", radius * 0.6, radius), colour, [0, -radius * 1.3, 0]);
  }
  if (joint.axis === "y") {
    model.add(rod("y", radius * 2, radius * 0.6), colour, [0, -radius * 1.95, 0]);
    model.add(ball(radius * 0.3), white, [radius * 1.85, -radius * 1.95, 0]);
    return model.add(cushion(radius, radius * 2.2, radius, radius * 0.3), colour, [
      -radius * 1.5,
      -radius * 0.8,
      0,
    ]);
  }
  if (joint.axis === "z") return motor(joint, radius, colour);
  model.add(
    ring(radius * 1.25, radius * 0.27),
    colour,
    [-radius * 0.55, 0, 0],
    [0, Math.PI / 2, 0],
  );
  model.add(rod("x", radius * 0.6, radius * 0.6), colour, [-radius * 1.05, 0, 0]);
  return model.add(ball(radius * 0.26), white, [-radius * 0.55, radius * 1.45, 0]);
}

export class RobotArm {
  readonly group = new Group();
  private readonly pivots: { joint: Joint; pivot: Group }[] = [];
  private readonly parts = new Map<string, Clay>();
  private readonly scissors = new Group();
  private readonly blades: Mesh[];
  private readonly reach: Mesh;

  /** A ghost is see-through and of one colour. */
  constructor(
    private readonly world: ArmWorld,
    private readonly isGhost = false,
  ) {
    const { arm, joints, selfCollision = false } = world;
    this.group.position.y = arm.shoulderHeight;
    const elbowAt = joints.length - 2;
    let carrier = this.group;
    joints.forEach((joint, index) => {
      const pivot = new Group();
      const colour = JOINT_COLOURS[index % JOINT_COLOURS.length] ?? coral;
      carrier.add(pivot);
      if (index < elbowAt) {
        if (!isGhost) pivot.add(gimbal(joint, arm.jointRadius, colour, selfCollision).build());
      } else {
        const isElbow = index === elbowAt;
        pivot.position.x = isElbow ? arm.upperArm : arm.forearm;
        carrier.add(
          this.part(isElbow ? "upper-arm" : "forearm", link(pivot.position.x, arm.linkRadius)),
        );
        pivot.add(this.part(isElbow ? "elbow" : "wrist", motor(joint, arm.jointRadius, colour)));
      }
      this.pivots.push({ joint, pivot });
      carrier = pivot;
    });

    const { tool, toolRadius, linkRadius } = arm;
    const hinge = Math.max(tool - toolRadius * 1.6, 0);
    const loop = linkRadius * 0.5;
    const shaft = new Model()
      .add(rod("x", linkRadius * 0.4, hinge), ink, [hinge / 2, 0, 0])
      .add(rod("z", loop * 0.7, linkRadius * 1.2), gold, [hinge, 0, 0]);
    for (const side of [-1, 1]) {
      shaft.add(ring(loop * 0.8, loop * 0.33).scale(1.7, 1, 2), coral, [
        hinge - loop * 3,
        side * loop * 0.75,
        0,
      ]);
    }
    this.blades = [-1, 1].map((side) => {
      const length = toolRadius * 1.95;
      const edge = rod("x", linkRadius * 0.52, length, 0.006).scale(1, 1, 0.4);
      // A dark edge keeps a blade visible against both pale walls and hair.
      const outline = rod("x", linkRadius * 0.8, length, 0.016).scale(1, 1, 0.12);
      const middle: Triple = [length / 2, 0, side * 0.01];
      const blade = this.part(
        "tip",
        new Model().add(edge, side > 0 ? white : steel, middle).add(outline, ink, middle),
      );
      blade.position.x = hinge;
      return blade;
    });
    this.reach = new Model()
      .add(ball(toolRadius), white)
      .build(new Clay({ opacity: 0.25, glow: 1 }));
    this.reach.position.x = tool;
    carrier.add(this.scissors.add(this.part("tool-shaft", shaft), ...this.blades, this.reach));
    this.setPose({});
  }

  setPose(pose: Pose): void {
    for (const { joint, pivot } of this.pivots)
      pivot.rotation[joint.axis] = jointAngle(joint, pose);
    this.reach.visible = isCutterOn(this.world, pose);
    this.openBlades(Number(this.reach.visible));
  }

  /** From 0, shut, to 1. */
  openBlades(amount: number): void {
    this.blades.forEach((blade, index) => {
      blade.rotation.z = (index ? 1 : -1) * BLADES_OPEN * amount;
    });
  }

  /** Twirls the scissors on their shaft, which moves nothing that matters, so they are not seen edge-on. */
  showBladesTo(viewer: Vector3): void {
    const { y, z } = this.scissors.worldToLocal(viewer.clone());
    this.scissors.rotation.x += Math.atan2(-y, z);
  }

  /** Lights up the parts that a refusal names, and no others. */
  alarm(...parts: (string | undefined)[]): void {
    for (const [name, material] of this.parts) {
      const named = parts.includes(name);
      material.highlight(alarm, named ? 0.95 : 0);
      // Drawn late and over everything, because the part is often buried in hair.
      material.transparent = named;
      material.depthTest = !named;
    }
  }

  private part(name: string, model: Model): Mesh {
    const material =
      this.parts.get(name) ??
      (this.isGhost ? new Clay({ opacity: 0.45 }).highlight(GUIDE_COLOUR, 0.85) : new Clay());
    this.parts.set(name, material);
    return model.build(material);
  }
}
