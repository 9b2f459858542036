/** The gripper, its four cords, and a plumb line that shows where it is over the floor. */

import { Group, type Mesh, RingGeometry, Vector3 } from "three";
import type { Pose } from "../../../api/types";
import { Clay } from "../../stage/materials";
import { ball, cushion, Model, rod, wire } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import { cordColour, SLACK_COLOUR } from "../strain";
import { CORDS, SLACK_N } from "../tension";
import { type CordsWorld, knotOf, standingAt } from "../world";
import { anchorsOf } from "./room";
import { onStage, VIOLET } from "./space";

const { white, ink, teal, tealBright, gold, alarm, slate } = PALETTE;
const UP = new Vector3(0, 1, 0);
const OPEN_ANGLE = 0.75;

/** One metre along +Y, of radius 1, in this many dashes. */
function strand(dashes: number, material: Clay): Mesh {
  const model = new Model();
  const length = dashes > 1 ? 0.6 / dashes : 1;
  for (let dash = 0; dash < dashes; dash++) {
    model.add(rod("y", 0.1, length).scale(10, 1, 10), slate, [0, (dash + 0.5) / dashes, 0]);
  }
  return model.build(material);
}

function stretch(mesh: Mesh, from: Vector3, to: Vector3, radius: number): void {
  const line = to.clone().sub(from);
  mesh.position.copy(from);
  mesh.scale.set(radius, line.length() || 1e-6, radius);
  mesh.quaternion.setFromUnitVectors(UP, line.normalize());
}

export class Gripper {
  readonly group = new Group();
  private readonly hand = new Group();
  private readonly skin: Clay;
  private readonly claws: Mesh[];
  private readonly cords;
  private readonly plumb: Mesh;
  private readonly foot: Mesh;

  constructor(
    private readonly world: CordsWorld,
    private readonly isGhost = false,
  ) {
    const clay = () => new Clay({ opacity: isGhost ? 0.55 : 1 });
    this.skin = clay();
    const body = new Model()
      .add(cushion(0.2, 0.11, 0.2, 0.04), teal, [0, -0.05, 0])
      .add(ball(0.045), gold, [0, 0.01, 0]);
    for (const x of [-0.045, 0.045]) {
      body.add(ball(0.036, 0.036, 0.015), white, [x, -0.045, 0.1]);
      body.add(ball(0.018, 0.02, 0.01), ink, [x, -0.05, 0.112]);
    }
    this.claws = [0, 1, 2, 3].map((corner) => {
      const bends = [new Vector3(), new Vector3(0.045, -0.06, 0), new Vector3(0.01, -0.14, 0)];
      const claw = new Model().add(wire(bends, 0.016), tealBright).build(this.skin);
      const turn = (corner + 0.5) * (Math.PI / 2);
      claw.position.set(0.09 * Math.cos(turn), -0.085, -0.09 * Math.sin(turn));
      claw.rotation.y = turn;
      return claw;
    });
    this.hand.add(body.build(this.skin), ...this.claws);
    this.cords = anchorsOf(world.room).map((anchor) => {
      const material = clay();
      return { anchor, material, taut: strand(1, material), slack: strand(18, material) };
    });
    const guide = new Clay({ glow: 1 }).highlight(isGhost ? VIOLET : slate, 1);
    this.plumb = strand(10, guide);
    const ring = new RingGeometry(0.06, 0.09, 20).rotateX(-Math.PI / 2);
    this.foot = new Model().add(ring, slate).build(guide);
    this.group.add(this.hand, this.plumb, this.foot);
    this.group.add(...this.cords.flatMap(({ taut, slack }) => [taut, slack]));
  }

  /** `alarmed` is the part that a refusal names. */
  setPose(pose: Pose, alarmed?: string): void {
    const [x, y, z] = knotOf(pose);
    const knot = onStage([x, y, z]);
    this.hand.position.copy(knot);
    if (this.isGhost) this.skin.highlight(VIOLET, 0.7);
    else this.skin.highlight(alarm, alarmed === "gripper" ? 0.8 : 0);
    for (const claw of this.claws) claw.rotation.z = OPEN_ANGLE * (1 - (pose.holding ?? 0));
    this.foot.position.copy(onStage(standingAt(this.world, [x, y]))).y += 0.018;
    stretch(this.plumb, this.foot.position, knot, 0.007);

    this.cords.forEach(({ anchor, material, taut, slack }, cord) => {
      const name = CORDS[cord] ?? "";
      const newtons = this.isGhost ? undefined : pose[`tension${name}`];
      const share = (newtons ?? 0) / this.world.limitN;
      const isAlarmed = alarmed === `cord-${name.toLowerCase()}`;
      slack.visible = !isAlarmed && newtons !== undefined && newtons < SLACK_N;
      taut.visible = !slack.visible;
      const colour = this.isGhost ? VIOLET : slack.visible ? SLACK_COLOUR : cordColour(share);
      material.highlight(isAlarmed ? alarm : colour, 1);
      stretch(
        slack.visible ? slack : taut,
        knot,
        anchor,
        isAlarmed ? 0.026 : 0.009 + 0.014 * share,
      );
    });
  }
}
