/** The arm and its customer from the side, the front and the top. */

import type { Pose, PublicChallenge, Refusal } from "../../../api/types";
import { t } from "../../../i18n";
import type { Moment, RigScene } from "../../rig";
import { extent, hatching, type Pen, type Spot } from "../../stage/flat/pen";
import { FlatScene, type FlatView, type Shown } from "../../stage/flat/scene";
import { PALETTE } from "../../stage/palette";
import { armPoints } from "../kinematics";
import { tipPaths } from "../scene/tip-paths";
import { tallyHair } from "../tally";
import {
  type ArmWorld,
  armWorld,
  GUIDE_COLOUR,
  HAIR_COLOURS,
  isCutterOn,
  JOINT_COLOURS,
  type Point,
} from "../world";
import { FlatHair, type Sight } from "./hair";

const LINKS = [
  ["upper-arm", "shoulder", "elbow"],
  ["forearm", "elbow", "wrist"],
  ["tool-shaft", "wrist", "tip"],
] as const;

class ArmView implements FlatView {
  private readonly hair: FlatHair;
  private readonly fixtures: Spot[];
  private readonly stripes = hatching(6, HAIR_COLOURS.toCut, HAIR_COLOURS.toCutStripe, [
    [0, 0, 6, 6],
  ]);
  private readonly crosses = hatching(8, "#fff1f1", HAIR_COLOURS.wronglyCut, [
    [1, 1, 7, 7],
    [1, 7, 7, 1],
  ]);

  constructor(
    readonly name: string,
    private readonly world: ArmWorld,
    private readonly see: Sight,
  ) {
    this.hair = new FlatHair(world, see);
    const { center, radii } = world.head;
    const head = [-1, 1].map((way) =>
      this.flat(center.map((at, axis) => at + way * (radii[axis] ?? 0)) as Point),
    );
    const { size, middle } = extent([...head, ...this.hair.outline, ...this.joints({})]);
    this.fixtures = [-0.53, 0.53].map((share) => [
      middle[0] + share * size[0],
      middle[1] + share * size[1],
    ]);
  }

  subject({ moment, ghost }: Shown): Spot[] {
    return [...this.fixtures, ...this.joints(moment.pose), ...(ghost ? this.joints(ghost) : [])];
  }

  draw(pen: Pen, { moment, ghost, strokes, readings, refusal, showsTarget }: Shown): void {
    const { arm } = this.world;
    const column = [this.flat([0, -99, 0]), this.flat([0, arm.shoulderHeight, 0])];
    pen.line(column, PALETTE.steel, 2.4 * arm.jointRadius * pen.scale);
    this.drawArm(pen, moment.pose, refusal);
    this.drawCustomer(pen);
    this.drawHair(pen, showsTarget ? null : moment.events);
    // What lies behind the head shows through it faintly.
    pen.faintly(0.4, () => this.drawArm(pen, moment.pose, refusal));
    this.drawArm(pen, moment.pose, refusal, this.see(this.world.head.center)[2]);
    if (ghost) {
      const joints = this.joints(ghost);
      pen.faintly(0.45, () => pen.line(joints, GUIDE_COLOUR, 2 * arm.linkRadius * pen.scale));
      for (const joint of joints) pen.dot(joint, 4, PALETTE.white, GUIDE_COLOUR);
    }
    for (const path of tipPaths(this.world, strokes)) {
      const spots = path.map(({ x, y, z }) => this.flat([x, y, z]));
      pen.arrow(spots, GUIDE_COLOUR);
    }
    pen.measures(readings, (point) => this.flat(point as Point));
    if (refusal?.point) pen.warn(this.flat(refusal.point as Point));
  }

  private flat(point: Point): Spot {
    const [right, up] = this.see(point);
    return [right, up];
  }

  private joints(pose: Pose): Spot[] {
    return Object.values(armPoints(this.world, pose)).map((point) => this.flat(point));
  }

  private drawCustomer(pen: Pen): void {
    const { head, customer } = this.world;
    const [[x, y, z], [long, tall, wide]] = [head.center, head.radii];
    const [across, up] = this.flat(head.radii).map(Math.abs) as [number, number];
    const onFace = (turnDeg: number, rise: number, out: number): Point => {
      const turn = ((customer.facingDeg + turnDeg) * Math.PI) / 180;
      return [x + out * long * Math.cos(turn), y + rise * tall, z - out * wide * Math.sin(turn)];
    };
    const nose = () => pen.dot(this.flat(onFace(0, -0.2, 1)), 0.14 * tall * pen.scale, ...skin);
    const skin = [customer.skin, PALETTE.slate] as const;
    const isSeen = (point: Point) => this.see(point)[2] > this.see(head.center)[2] + 0.15 * long;
    nose();
    pen.oval(this.flat(head.center), [across, up], ...skin);
    if (isSeen(onFace(0, -0.2, 1))) nose();
    for (const eye of [onFace(-24, 0.05, 0.95), onFace(24, 0.05, 0.95)].filter(isSeen)) {
      pen.dot(this.flat(eye), 0.08 * tall * pen.scale, PALETTE.ink, PALETTE.white);
    }
  }

  private drawHair(pen: Pen, events: Moment["events"] | null): void {
    const { hair, customer } = this.world;
    const size: Spot = [hair.voxelSize, hair.voxelSize];
    const squares = this.hair.squares(events);
    pen.boxes(squares.keep, size, customer.hairColor);
    pen.boxes(squares.toCut, size, this.stripes);
    pen.boxes(squares.wronglyCut, size, this.crosses);
    pen.faintly(0.3, () => pen.boxes(squares.hiddenToCut, size, this.stripes));
    pen.faintly(0.5, () => pen.boxes(squares.hiddenWronglyCut, size, this.crosses));
  }

  /** Only the parts that are at least `nearerThan` toward the viewer. */
  private drawArm(pen: Pen, pose: Pose, refusal: Refusal | null, nearerThan = -Infinity): void {
    const { arm, joints } = this.world;
    const points = armPoints(this.world, pose);
    const isNear = (point: Point) => this.see(point)[2] >= nearerThan;
    const paint = (part: string, colour: string) =>
      refusal?.part === part ? PALETTE.alarm : colour;
    const width = 2 * arm.linkRadius * pen.scale;
    for (const [part, from, to] of LINKS) {
      if (!isNear(points[to])) continue;
      const ends = [this.flat(points[from]), this.flat(points[to])];
      pen.line(ends, PALETTE.ink, width + 2);
      pen.line(ends, paint(part, PALETTE.white), Math.max(1, width - 1));
    }
    LINKS.forEach(([, joint], index) => {
      if (!isNear(points[joint])) return;
      const colour = paint(joint, JOINT_COLOURS[joints.length - 3 + index] ?? PALETTE.slate);
      pen.dot(this.flat(points[joint]), arm.jointRadius * pen.scale, colour, PALETTE.ink);
    });
    if (!isNear(points.tip)) return;
    const [tip, radius] = [this.flat(points.tip), Math.max(6, arm.toolRadius * pen.scale)];
    const isOn = isCutterOn(this.world, pose);
    pen.dot(tip, radius, paint("tip", isOn ? PALETTE.teal : PALETTE.steel), PALETTE.ink);
    if (isOn) pen.text("×", tip, PALETTE.white, { halo: false });
  }
}

/** A level look from so many quarter turns about Y past +X, which keeps the lattice square. */
function fromQuarter(quarters: number): Sight {
  const angle = (quarters * Math.PI) / 2;
  const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  return ([x, y, z]) => [-x * sin - z * cos, y, x * cos - z * sin];
}

export function createOverview(challenge: PublicChallenge): FlatView {
  const world = armWorld(challenge);
  const quarters = Math.round(world.customer.facingDeg / 90);
  return new ArmView(t("Side"), world, fromQuarter(quarters % 2 ? 0 : -1));
}

class FlatArm extends FlatScene {
  constructor(
    host: HTMLElement,
    private readonly challenge: PublicChallenge,
  ) {
    const world = armWorld(challenge);
    const quarters = Math.round(world.customer.facingDeg / 90);
    super(host, t("A robot arm and its customer, from the side, the front and the top."), {}, [
      createOverview(challenge),
      new ArmView(t("Front"), world, fromQuarter(quarters)),
      new ArmView(t("Top"), world, ([x, y, z]) => [x, -z, y]),
    ]);
    this.countHair();
  }

  override show(moment: Moment): void {
    const isRecut = moment.events !== this.shown.moment.events;
    super.show(moment);
    if (isRecut) this.countHair();
  }

  override showTarget(on: boolean): void {
    super.showTarget(on);
    this.countHair();
  }

  private countHair(): void {
    const { moment, showsTarget } = this.shown;
    const { kept, stillToCut } = tallyHair(this.challenge, showsTarget ? [] : moment.events);
    this.canvas.dataset.standing = String(showsTarget ? kept : kept + stillToCut);
  }
}

export function createFlatScene(host: HTMLElement, challenge: PublicChallenge): RigScene {
  return new FlatArm(host, challenge);
}
