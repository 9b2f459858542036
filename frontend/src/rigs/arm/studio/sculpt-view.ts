/** The customer close up, under a brush. Dragging beside the head turns the view instead. */

import {
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";
import { t } from "../../../i18n";
import { release, Stage } from "../../stage/stage";
import { seatCustomer } from "../scene/customer";
import { Face } from "../scene/face";
import { Hair, uncutHair, voxelCentre } from "../scene/hair";
import { SHOP_BACKGROUND } from "../scene/shop";
import { type ArmWorld, GUIDE_COLOUR, type Voxel } from "../world";
import { type Brush, dab, mirrored, picker } from "./sculpting";

const CENTRE = new Vector2();
const HAIR_ROOM = 0.6;

export class SculptView {
  /** Null while dragging only turns the view. */
  brush: Brush | null = null;
  private readonly stage: Stage;
  private readonly from: Vector3;
  private readonly cursors: Mesh[];
  private readonly listeners = new AbortController();
  private readonly retired: Group[] = [];
  private customer = new Group();
  private hair = new Group();
  /** The world as it looks, which during a stroke is ahead of `world`. */
  private shown: ArmWorld;
  private drawn: ArmWorld | null = null;
  // A stroke aims at the hair as it was when it began, so that it does not pile up or dig through.
  private pick: ReturnType<typeof picker>;
  private isStroking = false;

  constructor(
    host: HTMLElement,
    private world: ArmWorld,
    private readonly onStroke: (world: ArmWorld) => void,
  ) {
    const { center, radii } = world.head;
    const bearing = MathUtils.degToRad(world.customer.facingDeg + 65);
    this.from = new Vector3().setFromSphericalCoords(1, 1.3, bearing);
    const subject = radii.flatMap((radius, axis) =>
      [-1, 1].map((sign) =>
        new Vector3()
          .setComponent(axis, sign * (radius + HAIR_ROOM) * 1.1)
          .add(new Vector3(...center)),
      ),
    );
    this.stage = new Stage(host, {
      label: t("The customer's hair. Space uses the brush in the middle of the picture."),
      view: { from: this.from, subject },
      background: SHOP_BACKGROUND,
    });
    const glass = new MeshBasicMaterial({ color: GUIDE_COLOUR, transparent: true, opacity: 0.45 });
    this.cursors = [0, 1].map(() => new Mesh(new SphereGeometry(1, 16, 12), glass));
    this.stage.scene.add(...this.cursors);
    this.shown = world;
    this.pick = picker(world);
    this.aim(null);
    this.stage.beforeDraw(() => this.arrange());
    this.listen(host);
  }

  show(world: ArmWorld): void {
    this.world = world;
    this.shown = world;
    this.pick = picker(world);
    this.stage.invalidate();
  }

  dispose(): void {
    this.listeners.abort();
    this.retired.forEach(release);
    this.stage.dispose();
  }

  private listen(host: HTMLElement): void {
    // Captured, so that a stroke never reaches the camera's controls.
    const options = { signal: this.listeners.signal, capture: true };
    const { canvas } = this.stage;
    const startStroke = (event: PointerEvent) => {
      if (event.button !== 0 || !event.isPrimary || !this.aim(this.pointOf(event))) return;
      event.stopPropagation();
      canvas.setPointerCapture(event.pointerId);
      this.isStroking = true;
      this.follow(this.pointOf(event));
    };
    const useKeys = (event: KeyboardEvent) => {
      if (event.key !== " " || !this.brush) return;
      event.preventDefault();
      this.isStroking = true;
      this.follow(CENTRE);
      this.endStroke();
    };
    host.addEventListener("pointerdown", startStroke, options);
    host.addEventListener("pointermove", (event) => this.follow(this.pointOf(event)), options);
    host.addEventListener("pointerup", () => this.endStroke(), options);
    host.addEventListener("pointercancel", () => this.endStroke(), options);
    host.addEventListener("pointerleave", () => this.aim(null), options);
    host.addEventListener("keydown", useKeys, options);
    host.addEventListener(
      "keyup",
      ({ key }) => /^(Arrow|Tab)/.test(key) && this.aim(CENTRE),
      options,
    );
  }

  private pointOf({ clientX, clientY }: PointerEvent): Vector2 {
    const { left, top, width, height } = this.stage.canvas.getBoundingClientRect();
    return new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  }

  /** Shows the brush under a point of the picture, and gives its place if that is on the head. */
  private aim(point: Vector2 | null): Vector3 | null {
    const { brush, world } = this;
    const caster = new Raycaster();
    if (point) caster.setFromCamera(point, this.stage.orbit.camera);
    const place = point && brush ? this.pick(caster.ray) : null;
    const places = place && brush?.isMirrored ? [place, mirrored(world, place)] : [place];
    if (place || this.cursors[0]?.visible) this.stage.invalidate();
    this.cursors.forEach((cursor, index) => {
      const at = places[index];
      cursor.visible = Boolean(at);
      if (at) cursor.position.copy(voxelCentre(world, at.toArray() as Voxel));
      cursor.scale.setScalar((brush?.radius ?? 1) * world.hair.voxelSize);
    });
    return place;
  }

  private follow(point: Vector2): void {
    const place = this.aim(point);
    if (place && this.brush && this.isStroking) this.shown = dab(this.shown, place, this.brush);
  }

  private endStroke(): void {
    if (!this.isStroking) return;
    this.isStroking = false;
    if (this.shown.hair.initial.length !== this.world.hair.initial.length)
      this.onStroke(this.shown);
  }

  private arrange(): boolean {
    const { shown, drawn } = this;
    if (shown === drawn) return false;
    // Freed one draw late, so that shaders pass to the new meshes without being compiled again.
    this.retired.splice(0).forEach(release);
    if (shown.customer !== drawn?.customer) {
      const face = new Face(shown.customer);
      face.setMood("calm");
      this.retired.push(this.customer.removeFromParent());
      this.customer = seatCustomer(shown, uncutHair(shown), face, this.from);
    }
    const hair = new Hair(shown);
    hair.remesh();
    this.retired.push(this.hair.removeFromParent());
    this.hair = hair.group;
    this.stage.scene.add(this.customer, this.hair);
    this.drawn = shown;
    return false;
  }
}
