import { Group, Vector3 } from "three";
import type { Pose, Refusal, SensorReading, Stroke } from "../../../api/types";
import { t } from "../../../i18n";
import type { Moment, RigScene } from "../../rig";
import { Confetti } from "../../stage/confetti";
import { warningMarker } from "../../stage/guides";
import { softShadow } from "../../stage/materials";
import { Measures } from "../../stage/measures";
import { Stage } from "../../stage/stage";
import { faultOf, pilesOf, rocksOf } from "../beach";
import { drawing } from "../happenings";
import { footPath, mechanismOf, type Point } from "../linkage";
import { arrivedPose, COLOURS, linkageOf, pinsOf, type WalkerWorld } from "../world";
import {
  BEAST_DEPTH,
  drawBody,
  drawLeg,
  drawPlainLeg,
  drawStand,
  placesOf,
  stepOver,
} from "./beast";
import { Labels } from "./labels";
import { backdrop, course, FLAG_HEIGHT, PATCH, pebbles, SKY, target } from "./shore";
import { Space } from "./space";
import { Tubes } from "./tubes";

// A leg on its stand hangs this far clear of the sand, so that it has room to grow.
const CLEARANCE = 0.3;

function viewOf({ goal }: WalkerWorld, space: Space) {
  const height = (space.high[1] - space.low[1]) * space.scale;
  const half = Math.max(...[space.low, space.high].map((end) => Math.abs(space.place(end).x)));
  const walks = goal.kind === "walk";
  const rocks = walks ? rocksOf(goal, space).map(({ underside }) => underside + 0.6) : [];
  const top = walks
    ? Math.max(height + 0.9, FLAG_HEIGHT + 0.5, ...rocks)
    : height + CLEARANCE + 0.25;
  return {
    from: new Vector3(walks ? 0.12 : 0.06, 0.1, 1).normalize(),
    subject: [
      new Vector3(-half - 0.3, walks ? -0.5 : 0, 0),
      new Vector3(half + (walks ? 1.5 : 0.3), top, 0),
    ],
  };
}

export class WalkerScene implements RigScene {
  private readonly stage: Stage;
  private readonly space: Space;
  private readonly labels: Labels;
  /** Everything that rises and falls with the frame. */
  private readonly body = new Group();
  private readonly course = new Group();
  private readonly pebbles = pebbles();
  private readonly solid = new Tubes(420);
  private readonly faint = new Tubes(320, 0.6);
  private readonly measures: Measures;
  private readonly confetti = new Confetti();
  private readonly marker = warningMarker();
  private moment: Moment;
  private ghost: Pose | null = null;
  private strokes: readonly Stroke[] = [];
  private refusal: (Refusal & { pin?: string }) | null = null;
  private showsTarget = false;

  constructor(
    host: HTMLElement,
    private readonly world: WalkerWorld,
    private readonly initial: Pose,
  ) {
    const { goal } = world;
    this.space = new Space(world);
    this.moment = { pose: initial, events: [], playing: false };
    const label =
      goal.kind === "walk"
        ? t("A six-legged beast on a beach, walking toward a flag.")
        : t("A leg of bars and pins on a beach, with the path that its foot should draw.");
    this.stage = new Stage(host, { label, view: viewOf(world, this.space), background: SKY });
    this.labels = new Labels(this.stage.canvas, world, this.space);
    if (goal.kind === "walk") this.course.add(course(goal, this.space, BEAST_DEPTH));
    else this.body.add(target(goal, this.space));
    const shadow = softShadow(0.16);
    shadow.scale.set(goal.kind === "walk" ? 2.2 : 1.6, 1, 1.1);
    shadow.position.set(0, 0.02, -0.5);
    this.body.add(this.solid.group, this.faint.group, this.marker);
    this.stage.scene.add(
      backdrop(),
      shadow,
      this.pebbles,
      this.course,
      this.body,
      this.confetti.mesh,
    );
    // The beast stays in the middle, and the beach slides past it.
    this.measures = new Measures(this.stage, ([along = 0, up = 0]) =>
      new Vector3(along - (this.moment.pose.distance ?? 0), up, 0).multiplyScalar(this.space.scale),
    );
    this.stage.beforeDraw(() => this.arrange());
    this.stage.beforeDraw((now) => this.confetti.advance(now));
  }

  show(moment: Moment): void {
    const { pose, events } = this.moment;
    const moved = Object.entries(moment.pose).some(([key, value]) => pose[key] !== value);
    this.moment = { ...moment, pose: { ...moment.pose } };
    if (!moved && events === moment.events) return;
    if (moved) this.confetti.clear();
    this.stage.invalidate();
  }

  showGhost(pose: Pose | null): void {
    this.ghost = pose;
    this.stage.invalidate();
  }

  showStrokes(strokes: readonly Stroke[]): void {
    this.strokes = strokes;
    this.stage.invalidate();
  }

  showRefusal(refusal: Refusal | null): void {
    this.refusal = refusal;
    this.stage.invalidate();
  }

  showReadings(readings: readonly SensorReading[]): void {
    this.measures.show(readings);
  }

  showTarget(on: boolean): void {
    this.showsTarget = on;
    this.stage.invalidate();
  }

  celebrate(stars: number): void {
    if (!stars || !this.stage.playsEffects) return;
    this.confetti.burst(new Vector3(0, 3, 0), 0, stars);
    this.stage.invalidate();
  }

  resetView(): void {
    this.stage.orbit.reset();
  }

  dispose(): void {
    this.stage.dispose();
  }

  private arrange(): boolean {
    const { world, space, solid } = this;
    const { goal, linkage } = world;
    const pose = this.showsTarget ? arrivedPose(world, this.initial) : this.moment.pose;
    const pins = pinsOf(world, pose);
    const places = placesOf(pins, space);
    const lowest = Math.min(pose.ground ?? 0, ...[...pins.values()].map(([, y]) => y));
    const rise =
      goal.kind === "walk"
        ? 0.06 - lowest * space.scale
        : Math.max(CLEARANCE - space.low[1] * space.scale, 0.08 - lowest * space.scale);
    const walked = (pose.distance ?? 0) * space.scale;
    this.body.position.y = rise;
    this.course.position.x = -walked;
    this.pebbles.position.x = PATCH * Math.round(walked / PATCH) - walked;

    const piles = goal.kind === "walk" ? pilesOf(goal, pose, space.scale, 0.06 - rise) : [];
    const raised = new Vector3(0, stepOver(linkage, places, piles), 0);
    solid.clear();
    drawLeg(solid, world, places);
    if (goal.kind === "walk") drawBody(solid, world, pose, space, piles, -rise);
    else drawStand(solid, linkage, places, -rise);
    const drawn = this.showsTarget ? [] : drawing(this.moment.events);
    solid.line(
      drawn.map((point) => space.place(point, 0.03).add(raised)),
      0.02,
      COLOURS.trace,
    );
    this.drawAids();

    const met = goal.kind === "walk" && faultOf(goal, pose, space, this.refusal);
    const onBeach = met && new Vector3(met.at * space.scale - walked, met.above - rise, 0.4);
    const fault = this.showsTarget ? undefined : onBeach || places.get(this.refusal?.pin ?? "");
    this.marker.visible = !!fault;
    if (fault) this.marker.position.copy(fault);
    this.labels.follow(this.stage.orbit.camera, pose, places, rise, space.scale);
    return false;
  }

  private drawAids(): void {
    const { world, space, faint, ghost } = this;
    const place = (point: Point) => space.place(point, 0.06);
    faint.clear();
    if (this.showsTarget) return;
    if (ghost) {
      const linkage = linkageOf(world, ghost);
      drawPlainLeg(faint, linkage, placesOf(pinsOf(world, ghost), space, 0.06), COLOURS.guide);
      for (const point of footPath(mechanismOf(linkage), 90))
        faint.pin(place(point), 0.02, COLOURS.guide);
    }
    const { foot } = world.linkage;
    const footIn = (pose: Pose) => place([pose[`${foot}.x`] ?? 0, pose[`${foot}.y`] ?? 0]);
    for (const { start, end } of this.strokes)
      faint.tube(footIn(start), footIn(end), 0.028, COLOURS.guide);
  }
}
