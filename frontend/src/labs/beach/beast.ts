/** Twelve copies of a leg on one crankshaft. Metres and radians; X is ahead, Y up, Z sideways. */

import {
  type Gait,
  type Mechanism,
  type Point,
  STANCE_BAND,
  solve,
} from "../../rigs/walker/linkage";

export const TURN = 2 * Math.PI;
export const PAIR_PHASE = TURN / 12;
/** The gap in the middle leaves room for the rotor. */
const PAIR_Z = [-1.62, -1.06, -0.5, 0.5, 1.06, 1.62];
const HALF_PAIR_WIDTH = 0.12;
/** The room that a leg is scaled to fit, measured from the axle. */
const ROOM = { below: 1.75, above: 1.35, beside: 1.9 };
/** Keeps the big gear off the sand. */
const LOWEST_AXLE = 0.6;
const KNEE_CLEARANCE = 0.12;
/** How far the lowest foot presses into the sand. */
export const SINK = 0.015;
const SURVEY_ANGLES = Array.from({ length: 360 }, (_, step) => (step * TURN) / 360);

export interface Leg {
  /** -1 for a mirror image. */
  facing: 1 | -1;
  /** How far its crank is ahead of the shaft. */
  phase: number;
  z: number;
}

export class Beast {
  readonly legs: Leg[];
  /** The way that the shaft must turn to walk along +X: 1 is anticlockwise. */
  readonly spin: 1 | -1;
  readonly metresPerRadian: number;
  /** A post under each foot, for a design whose other pins would drag in the sand. */
  readonly stilt: number;
  private readonly scale: number;
  private readonly axle: Point;
  private readonly stanceCeiling: number;

  /** `mechanism` must turn all the way round, and `gait` be its own. */
  constructor(
    readonly mechanism: Mechanism,
    gait: Gait,
  ) {
    const { crank, foot } = mechanism.linkage;
    this.axle = solve(mechanism, 0).get(crank.pins[0]) ?? [0, 0];
    const survey = SURVEY_ANGLES.flatMap((angle) => [...this.fromAxle(angle)]);
    const reach = (measure: (point: Point) => number, pins = survey) =>
      pins.reduce((most, [, point]) => Math.max(most, measure(point)), 0);
    this.scale = Math.min(
      ROOM.below / reach(([, y]) => -y),
      ROOM.above / reach(([, y]) => y),
      ROOM.beside / reach(([x]) => Math.abs(x)),
    );
    const knees = survey.filter(([pin]) => pin !== foot);
    const kneeDepth = reach(([, y]) => -y, knees) * this.scale;
    const lowestFoot = (gait.minY - this.axle[1]) * this.scale;
    this.stilt = Math.max(0, Math.max(kneeDepth + KNEE_CLEARANCE, LOWEST_AXLE) + lowestFoot);
    this.stanceCeiling = lowestFoot - this.stilt + STANCE_BAND * gait.lift * this.scale + 1e-9;
    this.spin = gait.pace < 0 ? -1 : 1;
    this.metresPerRadian = Math.abs(gait.pace) * this.scale;
    const lead = this.mirrorLead();
    this.legs = PAIR_Z.flatMap((z, pair): Leg[] => [
      { facing: 1, phase: pair * PAIR_PHASE, z: z + HALF_PAIR_WIDTH },
      { facing: -1, phase: pair * PAIR_PHASE + lead, z: z - HALF_PAIR_WIDTH },
    ]);
  }

  /**
   * A leg's pins, from the axle. A mirror image sees the shaft turn backwards, so its foot runs
   * its path in reverse as well as reflected, and pushes the same way as the others.
   */
  pins({ facing, phase }: Omit<Leg, "z">, shaft: number): Map<string, Point> {
    const pins = this.fromAxle(facing === 1 ? shaft + phase : Math.PI - shaft - phase);
    for (const [pin, [x, y]] of pins) pins.set(pin, [facing * x * this.scale, y * this.scale]);
    return pins;
  }

  /** The end that meets the sand, from the axle. */
  sole(leg: Omit<Leg, "z">, shaft: number): Point {
    const [x, y] = this.pins(leg, shaft).get(this.mechanism.linkage.foot) ?? [0, 0];
    return [x, y - this.stilt];
  }

  isDown([, y]: Point): boolean {
    return y <= this.stanceCeiling;
  }

  /** The axle's height, with the body resting on its lowest foot. */
  hipHeight(shaft: number): number {
    return -Math.min(...this.legs.map((leg) => this.sole(leg, shaft)[1])) - SINK;
  }

  private fromAxle(radians: number): Map<string, Point> {
    const pins = solve(this.mechanism, (radians * 360) / TURN);
    for (const [pin, [x, y]] of pins) pins.set(pin, [x - this.axle[0], y - this.axle[1]]);
    return pins;
  }

  /** Sets a mirror's crank so that it stands while its partner swings. Jansen's share one crank. */
  private mirrorLead(): number {
    const leg = { facing: 1, phase: 0 } as const;
    const stance = SURVEY_ANGLES.filter((angle) => this.isDown(this.sole(leg, angle)));
    const total = (part: (angle: number) => number) => stance.reduce((sum, a) => sum + part(a), 0);
    const middle = Math.atan2(total(Math.sin), total(Math.cos));
    return Math.round((-2 * middle) / PAIR_PHASE) * PAIR_PHASE;
  }
}
