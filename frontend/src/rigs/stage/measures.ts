/** What sensors measured, in a 3D scene: each a line between two dots, with its value. */

import { CylinderGeometry, Group, MathUtils, type Mesh, SphereGeometry, Vector3 } from "three";
import type { SensorReading } from "../../api/types";
import { Clay } from "./materials";
import { Model } from "./model";
import { PALETTE } from "./palette";
import { labelOf } from "./reading";
import type { Stage } from "./stage";
import { type Tag, Tags } from "./tags";

const UP = new Vector3(0, 1, 0);
const LIFT = 16;
const LINE_HEIGHT = 24;
/** A long span runs out of the picture, so its value stays this near its start. */
const FARTHEST_LABEL = 2.5;

function mark(shape: CylinderGeometry | SphereGeometry): Mesh {
  const mesh = new Model().add(shape, PALETTE.sensor).build(new Clay({ glow: 1 }));
  // Often it ends inside the thing that was measured to.
  mesh.material.transparent = true;
  mesh.material.depthTest = false;
  mesh.renderOrder = 2;
  return mesh;
}

export class Measures {
  private readonly tags: Tags;
  private readonly drawn: { group: Group; rod: Mesh; dots: Mesh[]; tag: Tag }[] = [];
  private readings: readonly SensorReading[] = [];

  /** `place` takes the rig's own coordinates to the stage's, as they are at each draw. */
  constructor(
    private readonly stage: Stage,
    private readonly place: (point: number[]) => Vector3,
  ) {
    this.tags = new Tags(stage.canvas);
    stage.beforeDraw(() => this.arrange());
  }

  show(readings: readonly SensorReading[]): void {
    if (readings.length === 0 && this.readings.length === 0) return;
    this.readings = readings.filter(({ span }) => span);
    this.stage.invalidate();
  }

  private add(): void {
    const rod = mark(new CylinderGeometry(0.018, 0.018, 1, 6));
    const dots = [0, 1].map(() => mark(new SphereGeometry(0.05, 10, 8)));
    const group = new Group().add(rod, ...dots);
    const tag = this.tags.add("", PALETTE.sensor, new Vector3(), { large: true, lift: LIFT });
    tag.element.style.zIndex = "1";
    this.stage.scene.add(group);
    this.drawn.push({ group, rod, dots, tag });
  }

  private arrange(): boolean {
    while (this.drawn.length < this.readings.length) this.add();
    this.drawn.forEach(({ group, rod, dots, tag }, index) => {
      const reading = this.readings[index];
      const [from, to] = reading?.span?.map(this.place) ?? [];
      group.visible = Boolean(reading);
      tag.element.hidden = !reading;
      if (!reading || !from || !to) return;
      const length = from.distanceTo(to);
      rod.position.lerpVectors(from, to, 0.5);
      rod.scale.y = Math.max(length, 1e-4);
      if (length) rod.quaternion.setFromUnitVectors(UP, to.clone().sub(from).normalize());
      dots[0]?.position.copy(from);
      dots[1]?.position.copy(to);
      tag.place.lerpVectors(from, to, MathUtils.clamp(FARTHEST_LABEL / length, 0, 0.5));
      const near = this.drawn
        .slice(0, index)
        .filter((other) => other.tag.place.distanceTo(tag.place) < 1);
      // Above an upright line, its value would hide both the line and the tool.
      tag.isBeside = Math.abs(to.y - from.y) > length / 2;
      tag.lift = LIFT + LINE_HEIGHT * near.length;
      tag.element.textContent = labelOf(reading);
    });
    this.tags.follow(this.stage.orbit.camera);
    return false;
  }
}
