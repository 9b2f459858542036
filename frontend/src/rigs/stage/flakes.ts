/** Small things that tumble down and lie where they land, in one draw call. */

import {
  type BufferGeometry,
  Color,
  DoubleSide,
  InstancedMesh,
  Object3D,
  type Vector3,
} from "three";
import { Clay } from "./materials";
import { Model } from "./model";
import { scatter } from "./scatter";

export interface Flake {
  from: Vector3;
  to: Vector3;
  colour: string;
  /** 0 lays it at `to` at once. */
  fallMs: number;
  /** How far it is thrown upward on the way. */
  toss: number;
}

export class Flakes {
  readonly mesh: InstancedMesh;
  private readonly falling = new Map<number, Flake & { startedAt: number }>();
  private readonly placer = new Object3D();

  /** `shape` lies flat in the XZ plane. Flakes beyond `capacity` are dropped. */
  constructor(
    shape: BufferGeometry,
    private readonly capacity: number,
  ) {
    const { geometry, material } = new Model().add(shape, "#fff").build(new Clay({ glow: 0.6 }));
    material.side = DoubleSide;
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.setColorAt(0, new Color());
    this.mesh.frustumCulled = false;
    this.clear();
  }

  add(flake: Flake): void {
    const index = this.mesh.count;
    if (index === this.capacity) return;
    this.mesh.count += 1;
    this.mesh.visible = true;
    this.mesh.setColorAt(index, new Color(flake.colour));
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
    this.falling.set(index, { ...flake, startedAt: performance.now() });
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
    this.falling.clear();
  }

  /** Returns whether any are still in the air. */
  advance(now: number): boolean {
    const { position, rotation } = this.placer;
    for (const [index, { from, to, fallMs, toss, startedAt }] of this.falling) {
      const done = fallMs ? Math.min((now - startedAt) / fallMs, 1) : 1;
      const left = 1 - done;
      position.lerpVectors(to, from, left * left);
      position.y = from.y + (to.y - from.y) * done * done + 4 * toss * done * left;
      const spin = (stream: number) => left * (scatter(index, stream) - 0.5) * 22;
      rotation.set(spin(0), scatter(index, 1) * Math.PI * 2, spin(2));
      this.placer.updateMatrix();
      this.mesh.setMatrixAt(index, this.placer.matrix);
      this.mesh.instanceMatrix.needsUpdate = true;
      if (done === 1) this.falling.delete(index);
    }
    return this.falling.size > 0;
  }
}
