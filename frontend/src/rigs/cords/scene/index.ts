/** The untidy bedroom: shows what the engine reports, and decides nothing. */

import { Group, Vector3 } from "three";
import type { Pose, Refusal, SensorReading, Stroke } from "../../../api/types";
import { t } from "../../../i18n";
import type { Moment, RigScene } from "../../rig";
import { Confetti } from "../../stage/confetti";
import { arrowPaths, warningMarker } from "../../stage/guides";
import { softShadow } from "../../stage/materials";
import { Measures } from "../../stage/measures";
import type { View } from "../../stage/orbit";
import { PALETTE } from "../../stage/palette";
import { release, Stage } from "../../stage/stage";
import { Tags } from "../../stage/tags";
import { type Layout, layoutAfter, tidiedLayout } from "../layout";
import { showsHeatmap } from "../strain";
import { type CordsWorld, knotOf, startPose } from "../world";
import { furnitureMesh } from "./furniture";
import { Gripper } from "./gripper";
import { FloorHeat } from "./heat";
import { knotPaths } from "./paths";
import { anchorsOf, buildRoom } from "./room";
import { onStage, VIOLET } from "./space";
import { showThings } from "./things";

/** The obstacle's index, under the key of its list. */
type CordsRefusal = Refusal & { furniture?: number; thing?: number };

function openingView({ room }: CordsWorld): View {
  const tops = anchorsOf(room).map((anchor) => anchor.setY(room.height + 0.1));
  const feet = [-0.4, room.width + 0.3].flatMap((x) =>
    [-0.35, room.depth].map((y) => onStage([x, y, -0.1])),
  );
  return { from: new Vector3(-0.3, 0.55, 1).normalize(), subject: [...tops, ...feet] };
}

export class RoomScene implements RigScene {
  private readonly stage: Stage;
  private readonly tags: Tags;
  private readonly furniture;
  private readonly things;
  private readonly gripper: Gripper;
  private readonly ghost: Gripper;
  private readonly heat: FloorHeat;
  private readonly measures: Measures;
  private readonly confetti = new Confetti();
  private readonly marker = warningMarker();
  private readonly stopWatching: () => void;
  private paths = new Group();
  private moment: Moment;
  private layout: Layout;
  private target: Layout | null = null;
  private ghostPose: Pose | null = null;
  private refusal: CordsRefusal | null = null;

  constructor(
    host: HTMLElement,
    private readonly world: CordsWorld,
  ) {
    this.stage = new Stage(host, {
      label: t("An untidy room, with a gripper hanging from four cords."),
      view: openingView(world),
      background: PALETTE.paper,
    });
    this.tags = new Tags(this.stage.canvas);
    this.moment = { pose: startPose(world), events: [], playing: false };
    this.layout = layoutAfter(world, []);
    this.furniture = world.furniture.map((piece) => furnitureMesh(piece, world));
    this.stage.scene.add(buildRoom(world.room, this.tags), ...this.furniture);
    for (const { at, width, depth, height } of world.furniture) {
      const shadow = softShadow(0.25);
      shadow.position.copy(onStage([...at, 0.008]));
      shadow.scale.set(width * 0.62, 1, depth * 0.62);
      this.stage.scene.add(shadow);
      const edge = onStage([at[0], at[1] - depth / 2, height / 2]);
      this.tags.add(`↕ ${height}`, PALETTE.slate, edge);
    }
    this.things = showThings(world, this.tags);
    this.gripper = new Gripper(world);
    this.ghost = new Gripper(world, true);
    this.heat = new FloorHeat(world);
    this.stage.scene.add(
      ...[...this.things, this.gripper, this.ghost].map(({ group }) => group),
      this.heat.mesh,
      this.confetti.mesh,
      this.marker,
    );
    this.measures = new Measures(this.stage, ([x = 0, y = 0, z = 0]) => onStage([x, y, z]));
    this.stage.beforeDraw((now) => this.arrange(now));
    this.stage.beforeDraw((now) => this.confetti.advance(now));
    this.stopWatching = showsHeatmap.subscribe(() => this.stage.invalidate());
  }

  show(moment: Moment): void {
    const before = this.moment;
    const moved = Object.entries(moment.pose).some(([key, value]) => before.pose[key] !== value);
    const handled = moment.events !== before.events;
    this.moment = { ...moment, pose: { ...moment.pose } };
    if (handled) this.layout = layoutAfter(this.world, moment.events);
    if (moved) this.confetti.clear();
    if (moved || handled) this.stage.invalidate();
  }

  showGhost(pose: Pose | null): void {
    if (pose === this.ghostPose) return;
    this.ghostPose = pose;
    this.stage.invalidate();
  }

  showStrokes(strokes: readonly Stroke[]): void {
    if (strokes.length === 0 && this.paths.children.length === 0) return;
    release(this.paths.removeFromParent());
    this.paths = arrowPaths(knotPaths(strokes), VIOLET);
    this.stage.scene.add(this.paths);
    this.stage.invalidate();
  }

  showRefusal(refusal: Refusal | null): void {
    if (refusal === this.refusal) return;
    this.refusal = refusal;
    this.stage.invalidate();
  }

  showReadings(readings: readonly SensorReading[]): void {
    this.measures.show(readings);
  }

  showTarget(on: boolean): void {
    this.target = on ? tidiedLayout(this.world) : null;
    this.stage.invalidate();
  }

  celebrate(stars: number): void {
    if (!this.stage.playsEffects) return;
    const { width, depth, height } = this.world.room;
    this.confetti.burst(onStage([width / 2, depth / 2, height * 0.7]), 0, stars);
    this.stage.invalidate();
  }

  resetView(): void {
    this.stage.orbit.reset();
  }

  dispose(): void {
    this.stopWatching();
    this.heat.dispose();
    this.stage.dispose();
  }

  /** Puts everything in place for a draw. Returns whether anything is still moving. */
  private arrange(now: number): boolean {
    const { pose, playing } = this.moment;
    const { camera } = this.stage.orbit;
    const refusal = this.target ? null : this.refusal;
    const layout = this.target ?? this.layout;
    this.gripper.setPose(pose, refusal?.part);
    this.ghost.group.visible = this.ghostPose !== null;
    if (this.ghostPose) this.ghost.setPose(this.ghostPose);

    const knot = onStage(knotOf(pose));
    const eases = playing && this.stage.playsEffects;
    const settling = this.things.map((thing) => thing.arrange(layout, knot, now, eases));
    this.things.forEach(({ toy }, index) => {
      const isBlamed =
        refusal?.thing === index || (refusal?.part === "load" && layout.held === index);
      toy.material.highlight(PALETTE.alarm, isBlamed ? 0.6 : 0);
    });
    this.furniture.forEach(({ material }, index) => {
      material.highlight(PALETTE.alarm, refusal?.furniture === index ? 0.25 : 0);
    });

    // While a pose is being tried, the floor answers for that pose.
    const { z = 0, massKg = 0 } = this.ghostPose ?? pose;
    this.heat.mesh.visible = showsHeatmap.value;
    if (showsHeatmap.value) this.heat.paint(z, massKg);

    const [x = 0, y = 0, height = 0] = refusal?.point ?? [];
    this.marker.visible = Boolean(refusal?.point);
    this.marker.position.copy(onStage([x, y, height]));
    this.marker.quaternion.copy(camera.quaternion);
    this.tags.follow(camera);
    return settling.includes(true);
  }
}
