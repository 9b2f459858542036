/** Rulers along x, y and z, and the way from their origin to the tip in three straight legs. */

import { Group, Mesh, Vector3 } from "three";
import { formatNumber } from "../../../i18n";
import { Clay } from "../../stage/materials";
import { type Axis, ball, Model, rod } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import type { Tags } from "../../stage/tags";
import type { ArmWorld, Point } from "../world";

const AXES: Axis[] = ["x", "y", "z"];
const COLOURS = { x: "#b8262f", y: "#1b7031", z: "#2149b8" };
const MOST_TICKS = 6;

function along(axis: Axis, distance: number): Vector3 {
  return new Vector3().setComponent(AXES.indexOf(axis), distance);
}

/** Solid where it is in sight, and faint where something hides it. */
function seeThrough(model: Model): Group {
  const solid = model.build(new Clay({ glow: 1 }));
  const faint = new Mesh(solid.geometry, new Clay({ opacity: 0.55, glow: 1 }));
  faint.material.depthTest = false;
  faint.renderOrder = 2;
  return new Group().add(solid, faint);
}

/** In whole metres, reaching past the head. */
function rulers({ head: { center, radii } }: ArmWorld) {
  const beyondHead = (index: 0 | 1 | 2) => Math.ceil(center[index] + radii[index] + 0.3);
  return {
    x: [0, Math.max(1, beyondHead(0))],
    y: [0, Math.max(1, beyondHead(1))],
    z: [-1, Math.max(1, beyondHead(2))],
  } as const;
}

/** What a view must take in for the axes' names to be read. */
export function axisEnds(world: ArmWorld): Vector3[] {
  return AXES.map((axis) => along(axis, rulers(world)[axis][1] + 0.7));
}

export class Axes {
  readonly group = new Group();
  private readonly across = seeThrough(new Model().add(rod("z", 0.012, 1), COLOURS.z, [0, 0, 0.5]));
  private readonly up = seeThrough(new Model().add(rod("y", 0.012, 1), COLOURS.y, [0, 0.5, 0]));

  constructor(world: ArmWorld, tags: Tags) {
    const ranges = rulers(world);
    const model = new Model().add(ball(0.05), PALETTE.ink);
    tags.add(formatNumber(0, 0), PALETTE.ink, new Vector3());
    for (const axis of AXES) {
      const [[from, to], colour] = [ranges[axis], COLOURS[axis]];
      const end = to + 0.25;
      model.add(rod(axis, 0.016, end - from), colour, along(axis, (from + end) / 2).toArray());
      model.add(rod(axis, 0.06, 0.16, 0), colour, along(axis, end).toArray());
      tags.add(axis, colour, along(axis, end + 0.24), { large: true });
      const step = Math.ceil(to / MOST_TICKS);
      for (let at = from * step; at <= to; at += step) {
        if (at) tags.add(formatNumber(at, 0), colour, along(axis, at));
      }
    }
    this.group.add(seeThrough(model), this.across, this.up);
  }

  pointTo([x, y, z]: Point): void {
    this.across.position.x = x;
    this.across.scale.z = z || 1e-6;
    this.up.position.set(x, 0, z);
    this.up.scale.y = y || 1e-6;
  }
}
