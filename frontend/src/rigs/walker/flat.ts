/** The leg from the side, with its target path or its stretch of beach. */

import type { Pose, PublicChallenge } from "../../api/types";
import { formatNumber, t } from "../../i18n";
import type { RigScene } from "../rig";
import type { Pen, Spot } from "../stage/flat/pen";
import { FlatScene, type FlatView, type Shown } from "../stage/flat/scene";
import { PALETTE } from "../stage/palette";
import {
  climb,
  faultOf,
  mastHeight,
  matsOf,
  PILE,
  pilesOf,
  rocksOf,
  SAIL_RADIUS,
  signpost,
  WALL,
  wallAt,
} from "./beach";
import { drawing } from "./happenings";
import { allBars, footPath, mechanismOf, type Point } from "./linkage";
import { Space } from "./scene/space";
import {
  arrivedPose,
  barColour,
  COLOURS,
  lengthsOf,
  linkageOf,
  pinsOf,
  type WalkerWorld,
  type WalkGoal,
  walkerWorld,
} from "./world";

/** In the units of `Space`, where a leg is about 3 across. */
const FLAG_HEIGHT = 2.6;
const ROCK_HEIGHT = 0.6;
/** In pixels for each of those units. */
const NAMED_SCALE = 60;

class LegView implements FlatView {
  readonly name = t("Side");
  private readonly space: Space;

  constructor(
    private readonly world: WalkerWorld,
    private readonly initial: Pose,
    /** The beach from the start to the flag, rather than the stretch round the leg. */
    private readonly showsWholeWalk = false,
  ) {
    this.space = new Space(world);
  }

  subject({ moment: { pose }, ghost }: Shown): Spot[] {
    const { low, high } = this.space;
    const pins = [pose, ghost ?? pose].flatMap((one) =>
      [...pinsOf(this.world, one).values()].map((point) => this.flat(point)),
    );
    const spots = [this.flat(low), this.flat(high), ...pins];
    if (this.world.goal.kind === "trace") return spots;
    const ground = this.flat(low)[1];
    if (this.showsWholeWalk) {
      const [[start], [flag]] = [this.onBeach(0, pose), this.onBeach(this.world.goal.flag, pose)];
      spots.push([start - 2, ground], [flag + 2, ground]);
    }
    for (const { underside } of rocksOf(this.world.goal, this.space)) {
      spots.push([0, ground + underside + ROCK_HEIGHT]);
    }
    return [...spots, [-2, ground - 0.6], [3.5, ground + FLAG_HEIGHT + 0.4]];
  }

  draw(pen: Pen, { moment, ghost, strokes, readings, refusal, showsTarget }: Shown): void {
    const { goal, linkage } = this.world;
    const pose = showsTarget ? arrivedPose(this.world, this.initial) : moment.pose;
    const path = (points: Point[]) => points.map((point) => this.flat(point));
    if (goal.kind === "walk") this.drawBeach(pen, goal, pose);
    else pen.line(path([...goal.path, ...goal.path.slice(0, 1)]), COLOURS.target, 4, [0.1, 7]);
    const raised = this.raised(pose);
    const drawn = drawing(moment.events).map((point) => this.flat(point, raised));
    if (!showsTarget) pen.line(drawn, COLOURS.trace, 2.5);
    if (ghost && !showsTarget) {
      const foot = path(footPath(mechanismOf(linkageOf(this.world, ghost)), 90));
      pen.line(foot, COLOURS.guide, 2, [4, 5]);
      pen.faintly(0.4, () => {
        for (const { ends } of this.bars(ghost)) pen.line(ends, COLOURS.guide, 9);
      });
    }
    this.drawLeg(pen, pose);
    const footIn = (at: Pose): Point => [
      at[`${linkage.foot}.x`] ?? 0,
      at[`${linkage.foot}.y`] ?? 0,
    ];
    for (const { start, end } of strokes) {
      pen.line(path([footIn(start), footIn(end)]), COLOURS.guide, 3);
    }
    pen.measures(readings, ([along = 0, up = 0]) =>
      this.onBeach(along, pose, up * this.space.scale),
    );
    const { pin = "" } = (refusal ?? {}) as { pin?: string };
    const met = goal.kind === "walk" && faultOf(goal, pose, this.space, refusal);
    const fault = met ? this.onBeach(met.at, pose, met.above) : this.places(pose).get(pin);
    if (fault) pen.warn(fault);
  }

  private flat(point: Point, raised = 0): Spot {
    const { x, y } = this.space.place(point);
    return [x, y + raised];
  }

  private places(pose: Pose): Map<string, Spot> {
    const [pins, raised] = [[...pinsOf(this.world, pose)], this.raised(pose)];
    return new Map(pins.map(([pin, point]) => [pin, this.flat(point, raised)]));
  }

  private raised(pose: Pose): number {
    const { world, space } = this;
    if (world.goal.kind === "trace") return 0;
    const places = [...pinsOf(world, pose)].map(([pin, at]) => [pin, space.place(at)] as const);
    const piles = pilesOf(world.goal, pose, space.scale, this.onBeach(0, pose)[1]);
    return climb(world.linkage, new Map(places), piles);
  }

  /** Bars whose pins are missing are left out. */
  private bars(pose: Pose): { id: string; ends: [Spot, Spot] }[] {
    const places = this.places(pose);
    return allBars(this.world.linkage).flatMap(({ id, pins }) => {
      const [from, to] = pins.map((pin) => places.get(pin));
      return from && to ? [{ id, ends: [from, to] }] : [];
    });
  }

  /** The leg stays in the middle, and the beach slides past it. */
  private onBeach(along: number, pose: Pose, above = 0): Spot {
    const { scale } = this.space;
    const heights = [...pinsOf(this.world, pose).values()].map(([, y]) => y);
    const ground = Math.min(pose.ground ?? 0, ...heights);
    return [(along - (pose.distance ?? 0)) * scale, ground * scale + above];
  }

  private drawBeach(pen: Pen, goal: WalkGoal, pose: Pose): void {
    const { scale } = this.space;
    const distance = pose.distance ?? 0;
    pen.ground(this.onBeach(0, pose)[1], goal.slip ? COLOURS.softSand : PALETTE.sand);
    const mats = matsOf(goal).map((at) => this.onBeach(at, pose, -0.08));
    pen.boxes(mats, [2 * (goal.stopWithin ?? 0) * scale, 0.16], COLOURS.mat, COLOURS.mat);
    this.drawRules(pen, goal, pose);
    const [[left], [right]] = pen.corners;
    const step = 10 ** Math.round(Math.log10(3 / scale)) / 2;
    const first = Math.floor((distance + left / scale) / step);
    for (let mark = first; mark * step <= distance + right / scale; mark++) {
      const at = this.onBeach(mark * step, pose);
      pen.line([at, [at[0], at[1] - 0.08]], PALETTE.slate, 1.5);
      pen.text(String(mark * step), at, PALETTE.slate, { lift: -18, halo: false });
    }
    for (const { at, height } of goal.driftwood) {
      const radius = (height * scale) / 4;
      for (const [side, up] of PILE) {
        const middle = this.onBeach(at + (side * height) / 4, pose, up * radius);
        pen.oval(middle, [radius, radius], COLOURS.wood, PALETTE.ink);
      }
      const top = this.onBeach(at, pose, 4 * radius);
      pen.text(t("{height} high", { height }), top, COLOURS.wood, { lift: 10 });
    }
    const [x, top] = this.onBeach(goal.flag, pose, FLAG_HEIGHT);
    pen.line([this.onBeach(goal.flag, pose), [x, top]], PALETTE.ink, 3);
    pen.boxes([[x + 0.3, top - 0.2]], [0.6, 0.4], PALETTE.coral, PALETTE.ink);
    const { at, sign } = signpost(goal, pose);
    const [[aim], margin] = [this.onBeach(at, pose), 70 / pen.scale];
    const across = Math.min(Math.max(aim, left + margin), right - margin);
    // At the picture's edge it drops, clear of what the workbench shows in the corner.
    pen.text(sign, [across, across === aim ? top : top - 1.3], PALETTE.coralDeep, { lift: 12 });
  }

  /** The wall, the overhangs with the sails that must pass under them, and the air. */
  private drawRules(pen: Pen, goal: WalkGoal, pose: Pose): void {
    const { space } = this;
    const overhead = (above: number) => this.onBeach(pose.distance ?? 0, pose, above);
    if (goal.wall) {
      const [face, y] = this.onBeach(wallAt(goal), pose, WALL.height / 2);
      pen.boxes([[face + WALL.width / 2, y]], [WALL.width, WALL.height], COLOURS.rock, PALETTE.ink);
    }
    for (const { at, underside, width, sign } of rocksOf(goal, space)) {
      const middle = this.onBeach(at, pose, underside + ROCK_HEIGHT / 2);
      pen.boxes([middle], [width, ROCK_HEIGHT], COLOURS.rock, PALETTE.ink);
      pen.text(sign, middle, PALETTE.ink);
    }
    if (pose.lift !== undefined) {
      const hub = overhead(mastHeight(space, pose.lift));
      pen.line([overhead(mastHeight(space, 0) - 1), hub], COLOURS.wood, 3);
      pen.oval(hub, [SAIL_RADIUS, SAIL_RADIUS], PALETTE.white, PALETTE.tealBright);
      for (let sail = 0; sail < 6; sail++) {
        const angle = (sail * Math.PI) / 3 - ((pose.crank ?? 0) * Math.PI) / 90;
        const [across, up] = [Math.cos(angle) * SAIL_RADIUS, Math.sin(angle) * SAIL_RADIUS];
        pen.line([hub, [hub[0] + across, hub[1] + up]], PALETTE.tealBright, 3);
      }
      pen.dot(hub, 3, COLOURS.wood);
    }
    if (goal.air) {
      const [air, [, foot]] = [pose.air ?? 0, overhead(1.1)];
      const full = (0.8 * air) / goal.air.amount;
      pen.boxes([[-1.3, foot + 0.4]], [0.3, 0.8], PALETTE.white, PALETTE.ink);
      pen.boxes([[-1.3, foot + full / 2]], [0.3, full], COLOURS.air);
      const words = t("air {air}", { air: formatNumber(air) });
      pen.text(words, [-1.3, foot + 0.8], COLOURS.air, { lift: 10 });
    }
  }

  private drawLeg(pen: Pen, pose: Pose): void {
    const { world } = this;
    const { linkage } = world;
    const [bars, places, lengths] = [this.bars(pose), this.places(pose), lengthsOf(world, pose)];
    const frame = linkage.fixed.flatMap(({ id }): Spot[] => [places.get(id) ?? [0, 0]]);
    // Far off, a leg has no room for its names.
    const size = this.showsWholeWalk ? Math.min(1, pen.scale / NAMED_SCALE) : 1;
    pen.line(frame, PALETTE.steel, 22 * size);
    for (const { id, ends } of bars) {
      const plain = id === linkage.crank.id ? PALETTE.slate : COLOURS.tube;
      pen.line(ends, barColour(world, id) ?? plain, Math.max(3, 6 * size));
    }
    if (size < 1) return;
    for (const [pin, at] of places) {
      pen.dot(at, 8, pin === linkage.foot ? PALETTE.coralDeep : PALETTE.ink);
      pen.text(pin, at, PALETTE.white, { halo: false });
    }
    for (const { id, ends } of bars) {
      const [[x1, y1], [x2, y2]] = ends;
      const length = lengths[id];
      const name = length === undefined ? id : `${id} ${formatNumber(length)}`;
      // The crank is too short for a label, which goes above its axle.
      const isCrank = id === linkage.crank.id;
      const at: Spot = isCrank ? ends[0] : [(x1 + x2) / 2, (y1 + y2) / 2];
      pen.text(name, at, barColour(world, id) ?? PALETTE.slate, { lift: isCrank ? 19 : 0 });
    }
  }
}

export function createOverview(challenge: PublicChallenge, initial: Pose): FlatView {
  return new LegView(walkerWorld(challenge), initial, true);
}

export function createFlatScene(
  host: HTMLElement,
  challenge: PublicChallenge,
  initial: Pose,
): RigScene {
  const view = new LegView(walkerWorld(challenge), initial);
  return new FlatScene(host, t("A leg of bars and pins, from the side."), initial, [view]);
}
