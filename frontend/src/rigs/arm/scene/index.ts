/** The barber shop: shows what the engine reports, and decides nothing. */

import { Group, Vector3 } from "three";
import type {
  Pose,
  PublicChallenge,
  Refusal,
  RigEvent,
  SensorReading,
  Stroke,
} from "../../../api/types";
import { t } from "../../../i18n";
import type { Moment, RigScene } from "../../rig";
import { Confetti } from "../../stage/confetti";
import { arrowPaths, warningMarker } from "../../stage/guides";
import { Measures } from "../../stage/measures";
import { PALETTE } from "../../stage/palette";
import { release, Stage } from "../../stage/stage";
import { type Tag, Tags } from "../../stage/tags";
import { MOVE_TOOL, SET_CUTTER } from "../blocks";
import { armPoints, describePoint } from "../kinematics";
import { type ArmWorld, armWorld, cutVoxels, GUIDE_COLOUR, isCutterOn, type Point } from "../world";
import { Axes, axisEnds } from "./axes";
import { Clippings } from "./clippings";
import { floorHeight, seatCustomer } from "./customer";
import { Face, type Mood } from "./face";
import { Hair, uncutHair } from "./hair";
import { openingView } from "./opening-view";
import { RobotArm } from "./robot-arm";
import { RobotBody } from "./robot-body";
import { SHOP_BACKGROUND, Shop } from "./shop";
import { tipPaths } from "./tip-paths";

const SNIP_MS = 260;
const SWITCH_MS = 220;
const TIP_TAG_LIFT = 46;
const MARKER_POP_MS = 450;

class ArmScene implements RigScene {
  private readonly stage: Stage;
  private readonly shop: Shop;
  private readonly face: Face;
  private readonly hair: Hair;
  private readonly arm: RobotArm;
  private readonly ghost: RobotArm;
  private readonly body: RobotBody;
  private readonly clippings: Clippings;
  private readonly measures: Measures;
  private readonly confetti = new Confetti();
  private readonly marker = warningMarker();
  private readonly tags: Tags;
  private readonly axes: Axes | null = null;
  private readonly tipTag: Tag | null = null;
  private switchedAt = Number.NEGATIVE_INFINITY;
  private paths = new Group();
  private moment: Moment = { pose: {}, events: [], playing: false };
  /** How many events the hair reflects, and the last of them. */
  private applied: { count: number; last?: RigEvent } = { count: 0 };
  private showsTarget = false;
  private refusal: Refusal | null = null;
  private refusedAt = 0;
  private verdict: Mood | null = null;

  constructor(
    host: HTMLElement,
    private readonly world: ArmWorld,
    private readonly blocks: readonly string[],
  ) {
    const uncut = uncutHair(world);
    const view = openingView(world, uncut);
    if (blocks.includes(MOVE_TOOL)) view.subject.push(...axisEnds(world));
    const floorY = floorHeight(world);
    const { arm, head } = world;
    this.stage = new Stage(host, {
      label: t("A robot arm with scissors, beside a customer in a barber's chair."),
      view,
      background: SHOP_BACKGROUND,
    });
    const middle = new Vector3(head.center[0] / 2, floorY, head.center[2] / 2);
    this.shop = new Shop(middle, arm.upperArm + arm.forearm + arm.tool);
    this.face = new Face(world.customer);
    this.hair = new Hair(world);
    this.arm = new RobotArm(world);
    this.ghost = new RobotArm(world, true);
    this.body = new RobotBody(world, floorY);
    this.clippings = new Clippings(world, floorY);
    this.ghost.group.visible = false;
    this.marker.visible = false;
    this.stage.scene.add(
      seatCustomer(world, uncut, this.face, view.from),
      ...[this.shop, this.hair, this.arm, this.ghost, this.body].map(({ group }) => group),
      this.clippings.mesh,
      this.confetti.mesh,
      this.marker,
    );
    this.tags = new Tags(this.stage.canvas);
    if (blocks.includes(MOVE_TOOL)) {
      this.axes = new Axes(world, this.tags);
      this.stage.scene.add(this.axes.group);
    }
    if (this.axes || blocks.includes(SET_CUTTER)) {
      const look = { large: true, lift: TIP_TAG_LIFT };
      this.tipTag = this.tags.add("", PALETTE.ink, new Vector3(), look);
    }
    this.measures = new Measures(this.stage, (point) => new Vector3(...point));
    this.stage.beforeDraw((now) => this.arrange(now));
    this.stage.beforeDraw((now) => this.clippings.advance(now));
    this.stage.beforeDraw((now) => this.confetti.advance(now));
    this.updateHair();
  }

  show(moment: Moment): void {
    const before = this.moment;
    const moved = Object.entries(moment.pose).some(([id, value]) => before.pose[id] !== value);
    const recut =
      moment.events.length !== before.events.length ||
      moment.events.at(-1) !== before.events.at(-1);
    this.moment = { ...moment, pose: { ...moment.pose } };
    if (!moved && !recut && moment.playing === before.playing) return;
    const switched = isCutterOn(this.world, before.pose) !== isCutterOn(this.world, moment.pose);
    if (switched) this.switchedAt = performance.now();
    if (moved || recut) {
      this.verdict = null;
      this.confetti.clear();
    }
    this.updateHair();
  }

  showGhost(pose: Pose | null): void {
    if (!pose && !this.ghost.group.visible) return;
    this.ghost.group.visible = pose !== null;
    if (pose) this.ghost.setPose(pose);
    this.stage.invalidate();
  }

  showStrokes(strokes: readonly Stroke[]): void {
    if (strokes.length === 0 && this.paths.children.length === 0) return;
    release(this.paths.removeFromParent());
    this.paths = arrowPaths(tipPaths(this.world, strokes), GUIDE_COLOUR);
    this.stage.scene.add(this.paths);
    this.stage.invalidate();
  }

  showRefusal(refusal: Refusal | null): void {
    if (refusal === this.refusal) return;
    this.refusal = refusal;
    this.refusedAt = performance.now();
    this.arm.alarm(refusal?.part, refusal?.obstacle);
    this.marker.visible = Boolean(refusal?.point);
    if (refusal?.point) this.marker.position.fromArray(refusal.point);
    this.stage.invalidate();
  }

  showReadings(readings: readonly SensorReading[]): void {
    this.measures.show(readings);
  }

  showTarget(on: boolean): void {
    if (on === this.showsTarget) return;
    this.showsTarget = on;
    this.regrow();
    this.updateHair(false);
  }

  celebrate(stars: number): void {
    this.verdict = stars > 0 ? "beam" : "unsure";
    if (this.stage.playsEffects) {
      const { center, radii } = this.world.head;
      const crown = new Vector3(center[0], center[1] + radii[1], center[2]);
      this.confetti.burst(crown, floorHeight(this.world), stars);
    }
    this.stage.invalidate();
  }

  resetView(): void {
    this.stage.orbit.reset();
  }

  dispose(): void {
    this.stage.dispose();
  }

  private regrow(): void {
    this.hair.regrow(this.showsTarget);
    this.clippings.clear();
    this.applied = { count: 0 };
  }

  /** Applies only the new events when the list has grown, and starts over when it has not. */
  private updateHair(animated = this.moment.playing): void {
    const { events } = this.moment;
    if (!this.showsTarget) {
      const continues = events[this.applied.count - 1] === this.applied.last;
      if (!continues) this.regrow();
      const falls = animated && continues && this.stage.playsEffects;
      for (const voxel of cutVoxels(events.slice(this.applied.count))) {
        const kind = this.hair.cut(voxel);
        if (kind) this.clippings.drop(voxel, kind, falls);
      }
      this.applied = { count: events.length, last: events.at(-1) };
    }
    this.stage.canvas.dataset.standing = String(this.hair.standing);
    this.stage.invalidate();
  }

  private mood(): Mood {
    if (this.showsTarget) return "beam";
    if (this.refusal) return this.refusal.reason === "self-collision" ? "unsure" : "flinch";
    return this.verdict ?? (this.moment.playing ? "curious" : "calm");
  }

  /** Puts everything in place for a draw. Returns whether anything is still moving. */
  private arrange(now: number): boolean {
    const { pose, playing } = this.moment;
    const { camera } = this.stage.orbit;
    const { playsEffects } = this.stage;
    const points = armPoints(this.world, pose);
    this.hair.remesh();
    this.arm.setPose(pose);
    const switching = playsEffects && this.moveBlades(now);
    this.labelTip(points.tip);
    this.tags.follow(camera);
    this.arm.showBladesTo(camera.position);
    this.body.follow(points, camera.position);
    this.face.setMood(this.mood());
    this.face.lookAt(playing ? new Vector3(...points.tip) : camera.position);
    this.shop.clearView(camera.position);

    const popping = this.refusal && playsEffects ? 1 - (now - this.refusedAt) / MARKER_POP_MS : 0;
    this.marker.scale.setScalar(1 + Math.max(popping, 0) ** 2);
    this.marker.quaternion.copy(camera.quaternion);
    return popping > 0 || switching;
  }

  /** Returns whether the cutter is still being switched. */
  private moveBlades(now: number): boolean {
    const { pose, playing } = this.moment;
    const done = Math.min(Math.max((now - this.switchedAt) / SWITCH_MS, 0), 1);
    if (!isCutterOn(this.world, pose)) this.arm.openBlades(1 - done);
    else if (done < 1) this.arm.openBlades(done);
    else if (playing) this.arm.openBlades(Math.abs(Math.sin((now * Math.PI) / SNIP_MS)));
    return done < 1;
  }

  private labelTip(tip: Point): void {
    if (!this.tipTag) return;
    this.axes?.pointTo(tip);
    const lines = this.axes ? [describePoint(tip)] : [];
    if (this.blocks.includes(SET_CUTTER)) {
      lines.push(isCutterOn(this.world, this.moment.pose) ? t("Cutter on") : t("Cutter off"));
    }
    this.tipTag.place.set(...tip);
    this.tipTag.element.textContent = lines.join("\n");
    // A refusal's marker needs the room.
    this.tipTag.element.hidden = this.refusal !== null;
  }
}

export function createArmScene(host: HTMLElement, challenge: PublicChallenge): RigScene {
  return new ArmScene(host, armWorld(challenge), challenge.blocks);
}
