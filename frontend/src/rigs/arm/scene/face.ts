/** The customer's face, on a ball of radius 1 that looks along +Z. */

import { type BufferGeometry, CircleGeometry, Color, Group, type Mesh, Vector3 } from "three";
import { Clay } from "../../stage/materials";
import { ball, Model, ring, wire } from "../../stage/model";
import { PALETTE } from "../../stage/palette";
import type { Customer } from "../world";

export type Mood = "calm" | "curious" | "unsure" | "flinch" | "beam";

/** The skin lies a little inside the true head, which leaves room for a nose and ears. */
export const SKIN_RADIUS = 0.96;

const { ink, white } = PALETTE;
const LIPS = "#6b2230";
const EYE_X = 0.32;
const EYE_Y = -0.08;
const SIDES = [-1, 1];

/** Wraps a shape drawn about the origin onto the face at (x, y); its Z becomes height off the skin. */
function onFace(shape: BufferGeometry, x: number, y: number, lift = 0): BufferGeometry {
  const places = shape.getAttribute("position");
  const place = new Vector3();
  for (let index = 0; index < places.count; index++) {
    place.fromBufferAttribute(places, index);
    const radius = SKIN_RADIUS + lift + place.z;
    place.setFromSphericalCoords(radius, Math.PI / 2 - y - place.y, x + place.x);
    places.setXYZ(index, place.x, place.y, place.z);
  }
  return shape;
}

/** A drawn line through x, y pairs. */
function line(width: number, ...points: [number, number][]): BufferGeometry {
  return wire(
    points.map(([x, y]) => new Vector3(x, y, 0)),
    width,
  );
}

function arch(halfWidth: number, rise: number, width: number, slope = 0): BufferGeometry {
  const shoulder = (x: number): [number, number] => [x * halfWidth, rise * (1 - x * x) + slope * x];
  return line(width, ...[-1, -0.5, 0, 0.5, 1].map(shoulder));
}

function addEyes(model: Model, mood: Mood, brow: Color): void {
  for (const side of SIDES) {
    const x = side * EYE_X;
    if (mood === "beam") {
      model.add(onFace(arch(0.15, 0.1, 0.028), x, EYE_Y - 0.03, 0.01), ink);
    } else if (mood === "flinch") {
      for (const y of [-0.08, 0.08]) {
        model.add(onFace(line(0.026, [side * 0.14, y], [-side * 0.12, 0]), x, EYE_Y, 0.01), ink);
      }
    } else {
      model.add(onFace(ball(0.205, 0.18, 0.016, 18), x, EYE_Y + 0.012, 0.004), ink);
      model.add(onFace(ball(0.195, 0.168, 0.026, 18), x, EYE_Y, 0.012), white);
    }
    const slope = mood === "flinch" || mood === "unsure" ? -0.04 * side : 0;
    const height = EYE_Y + (mood === "calm" ? 0.25 : 0.28);
    model.add(onFace(arch(0.13, slope ? 0 : 0.03, 0.024, slope), x, height, 0.005), brow);
  }
}

function addMouth(model: Model, mood: Mood): void {
  const y = -0.46;
  if (mood === "calm") model.add(onFace(arch(0.25, -0.1, 0.022), 0, y, 0.005), LIPS);
  if (mood === "unsure")
    model.add(onFace(arch(0.17, 0.01, 0.022, 0.025), 0, y - 0.06, 0.005), LIPS);
  if (mood === "curious") model.add(onFace(ball(0.1, 0.075, 0.02), 0, y - 0.07, 0.005), LIPS);
  if (mood === "flinch") {
    model.add(onFace(ball(0.3, 0.1, 0.016, 18), 0, y - 0.07, 0.004), LIPS);
    model.add(onFace(ball(0.26, 0.07, 0.02, 18), 0, y - 0.07, 0.014), white);
    model.add(onFace(arch(0.25, 0, 0.008), 0, y - 0.07, 0.034), LIPS);
    model.add(onFace(ball(0.05, 0.07, 0.04), 0.66, -0.22, 0.01), "#7cc8ff");
  }
  if (mood === "beam") {
    const lowerHalf = (width: number, height: number) =>
      new CircleGeometry(1, 14, Math.PI, Math.PI).scale(width, height, 1);
    model.add(onFace(lowerHalf(0.34, 0.25), 0, y + 0.04, 0.018), LIPS);
    model.add(onFace(lowerHalf(0.29, 0.075), 0, y + 0.025, 0.028), white);
    model.add(onFace(ball(0.15, 0.05, 0.012), 0, y - 0.15, 0.022), "#ff8595");
  }
}

/** Adds what never moves: nose, ears, and any freckles or glasses. */
export function addFeatures(model: Model, { skin, freckles, glasses }: Customer): void {
  const shaded = new Color(skin).multiply(new Color("#f2d2c8"));
  model.add(onFace(ball(0.105, 0.075, 0.075), 0, -0.29), shaded);
  for (const side of SIDES) {
    model.add(ball(0.1, 0.18, 0.14), skin, [side * 0.91, -0.2, 0.02]);
    model.add(ball(0.05, 0.11, 0.08), shaded, [side * 0.965, -0.2, 0.05]);
    for (const step of freckles ? [0, 1, 2, 3] : []) {
      const spot = onFace(
        ball(0.016, 0.013, 0.01, 6),
        side * (0.3 + step * 0.07),
        -0.33 - (step % 2) * 0.05,
      );
      model.add(spot, shaded.clone().multiplyScalar(0.45));
    }
    if (!glasses) continue;
    model.add(onFace(ring(0.26, 0.02).scale(1, 0.82, 1), side * EYE_X, EYE_Y, 0.045), PALETTE.teal);
    model.add(onFace(arch(0.42, 0, 0.018), side * 1.03, EYE_Y + 0.03, 0.03), PALETTE.teal);
  }
  if (glasses) model.add(onFace(arch(0.1, 0.02, 0.018), 0, EYE_Y + 0.02, 0.045), PALETTE.teal);
}

export class Face {
  readonly group = new Group();
  private readonly expressions = new Map<Mood, Mesh>();
  private readonly pupils: Mesh;

  constructor({ hairColor }: Customer) {
    const brow = new Color(hairColor).multiplyScalar(0.6);
    for (const mood of ["calm", "curious", "unsure", "flinch", "beam"] as const) {
      const model = new Model();
      addEyes(model, mood, brow);
      addMouth(model, mood);
      this.expressions.set(mood, model.build(new Clay({ glow: 0.85 })));
    }
    const pupils = new Model();
    for (const x of [-EYE_X, EYE_X]) {
      pupils.add(onFace(ball(0.112, 0.098, 0.008), x, EYE_Y, 0.038), "#5b3a24");
      pupils.add(onFace(ball(0.074, 0.064, 0.008), x, EYE_Y, 0.044), "#11172a");
      pupils.add(onFace(ball(0.034, 0.028, 0.006, 8), x - 0.035, EYE_Y + 0.035, 0.052), white);
    }
    this.pupils = pupils.build(new Clay({ glow: 1 }));
    this.group.add(this.pupils, ...this.expressions.values());
    this.setMood("calm");
  }

  setMood(mood: Mood): void {
    for (const [name, mesh] of this.expressions) mesh.visible = name === mood;
    this.pupils.visible = mood !== "flinch" && mood !== "beam";
  }

  /** Turns the eyes toward a point in the world. */
  lookAt(point: Vector3): void {
    const toward = this.group.worldToLocal(point.clone()).normalize();
    this.pupils.rotation.set(-0.062 * toward.y, 0.075 * toward.x, 0);
  }
}
