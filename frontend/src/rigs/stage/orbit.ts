/** A camera that circles its subject, by mouse, touch or keyboard. */

import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

export interface View {
  /** A unit vector from the subject toward the camera. */
  from: Vector3;
  /** Points that must be in the picture, whatever its shape. */
  subject: Vector3[];
}

const TURN = MathUtils.degToRad(10);
const ZOOM = 1.15;
const KEYS: Record<string, (place: Spherical) => void> = {
  ArrowLeft: (place) => place.set(place.radius, place.phi, place.theta - TURN),
  ArrowRight: (place) => place.set(place.radius, place.phi, place.theta + TURN),
  ArrowUp: (place) => place.set(place.radius, place.phi - TURN, place.theta),
  ArrowDown: (place) => place.set(place.radius, place.phi + TURN, place.theta),
  "+": (place) => place.set(place.radius / ZOOM, place.phi, place.theta),
  "=": (place) => place.set(place.radius / ZOOM, place.phi, place.theta),
  "-": (place) => place.set(place.radius * ZOOM, place.phi, place.theta),
};

/** Where to aim, and how far back to stand, for the subject to fill the picture. */
export function frame(view: View, camera: PerspectiveCamera): { aim: Vector3; distance: number } {
  const right = camera.up.clone().cross(view.from).normalize();
  const up = view.from.clone().cross(right);
  const aim = new Vector3();
  for (const axis of [right, up, view.from]) {
    const along = view.subject.map((point) => point.dot(axis));
    aim.addScaledVector(axis, (Math.min(...along) + Math.max(...along)) / 2);
  }
  const slope = Math.tan(MathUtils.degToRad(camera.fov / 2));
  const distances = view.subject.map((point) => {
    const offset = point.clone().sub(aim);
    const spread = Math.max(Math.abs(offset.dot(right)) / camera.aspect, Math.abs(offset.dot(up)));
    return offset.dot(view.from) + spread / slope;
  });
  return { aim, distance: Math.max(...distances) };
}

export class Orbit {
  readonly camera = new PerspectiveCamera(34, 1, 0.2, 200);
  private readonly controls: OrbitControls;
  private movedByUser = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly view: View,
    onChange: () => void,
  ) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.enablePan = false;
    this.controls.minPolarAngle = 0.1;
    this.controls.maxPolarAngle = Math.PI / 2;
    this.controls.addEventListener("change", onChange);
    this.controls.addEventListener("start", () => {
      this.movedByUser = true;
    });
    canvas.addEventListener("keydown", (event) => this.press(event));
    this.reset();
  }

  reset(): void {
    const { aim, distance } = frame(this.view, this.camera);
    this.controls.target.copy(aim);
    this.controls.minDistance = distance * 0.45;
    this.controls.maxDistance = distance * 1.8;
    this.camera.position.copy(aim).addScaledVector(this.view.from, distance);
    this.controls.update();
    this.movedByUser = false;
  }

  setAspect(aspect: number): void {
    this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
    if (!this.movedByUser) this.reset();
  }

  dispose(): void {
    this.controls.dispose();
  }

  private press(event: KeyboardEvent): void {
    const move = KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!move && event.key !== "Home") return;
    event.preventDefault();
    event.stopPropagation();
    if (!move) {
      this.reset();
      return;
    }
    const { target } = this.controls;
    const place = new Spherical().setFromVector3(this.camera.position.clone().sub(target));
    move(place);
    this.camera.position.setFromSpherical(place.makeSafe()).add(target);
    this.controls.update();
    this.movedByUser = true;
  }
}
