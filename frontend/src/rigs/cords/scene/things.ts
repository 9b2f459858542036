/** The things, and the rings where they belong. */

import { CircleGeometry, Group, RingGeometry, Vector3 } from "three";
import { Clay, softShadow } from "../../stage/materials";
import { Model } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import type { Tags } from "../../stage/tags";
import type { Layout } from "../layout";
import { type CordsWorld, HANG, NEAR, SIDE, standingAt, type Thing } from "../world";
import { onStage } from "./space";
import { toyModel } from "./toys";

const SETTLE_MS = 180;
const TAG_LIFT = 10;

class ShownThing {
  readonly group = new Group();
  readonly toy;
  private readonly shadow = softShadow(0.3);
  private readonly tag;
  private readonly placeTag;
  private wasHeld = false;
  /** How far it was from where it should be when it was last gripped or released, and when. */
  private readonly slip = { offset: new Vector3(), since: Number.NEGATIVE_INFINITY };

  constructor(
    world: CordsWorld,
    { kind, goal }: Thing,
    private readonly index: number,
    tags: Tags,
  ) {
    this.toy = toyModel(kind).build();
    this.shadow.scale.setScalar(0.15);
    this.group.add(this.toy, this.shadow);
    this.tag = tags.add("", PALETTE.ink, new Vector3(), { lift: TAG_LIFT });
    if (!goal) return;
    const flat = -Math.PI / 2;
    const place = new Model()
      .add(new CircleGeometry(NEAR, 24).rotateX(flat), PALETTE.tealWash)
      .add(new RingGeometry(NEAR, NEAR + 0.04, 24).rotateX(flat), PALETTE.teal)
      .build(new Clay({ glow: 1 }));
    place.position.copy(onStage(standingAt(world, goal))).y += 0.01;
    this.group.add(place);
    this.placeTag = tags.add(String(index + 1), PALETTE.teal, place.position);
    this.placeTag.element.style.background = "none";
  }

  /** Returns whether it is still settling. */
  arrange(layout: Layout, knot: Vector3, now: number, eases: boolean): boolean {
    const { index, toy, slip } = this;
    const isHeld = layout.held === index;
    const base = isHeld
      ? knot.clone().setY(knot.y - HANG)
      : onStage(layout.bases[index] ?? [0, 0, 0]);
    if (isHeld !== this.wasHeld && eases) {
      slip.offset.subVectors(toy.position, base).clampLength(0, HANG);
      slip.since = now;
    }
    this.wasHeld = isHeld;
    const left = Math.max(0, 1 - ((now - slip.since) / SETTLE_MS) ** 2);
    toy.position.copy(base).addScaledVector(slip.offset, left);
    this.shadow.visible = !isHeld;
    this.shadow.position.copy(base).y += 0.014;

    const isPlaced = layout.placed.includes(index);
    const mark = isPlaced ? " ✓" : layout.disturbed.includes(index) ? " ✗" : "";
    this.tag.element.textContent = `${index + 1}${mark}`;
    this.tag.element.hidden = isHeld;
    this.tag.place.copy(toy.position).y += SIDE;
    if (this.placeTag) {
      const { place, element } = this.placeTag;
      element.hidden = layout.bases.some(
        (other, thing) => thing !== layout.held && onStage(other).distanceTo(place) < SIDE,
      );
    }
    return left > 0;
  }
}

export function showThings(world: CordsWorld, tags: Tags): ShownThing[] {
  return world.things.map((thing, index) => new ShownThing(world, thing, index, tags));
}
