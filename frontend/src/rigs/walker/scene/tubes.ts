/** Any number of straight tubes and round pins, in two draw calls. */

import type { BufferGeometry } from "three";
import { Color, CylinderGeometry, Group, InstancedMesh, Object3D, Vector3 } from "three";
import { Clay } from "../../stage/materials";
import { ball, Model } from "../../stage/model";

const UP = new Vector3(0, 1, 0);
const part = new Object3D();
const tint = new Color();

function instances(shape: BufferGeometry, most: number, opacity: number): InstancedMesh {
  const { geometry, material } = new Model().add(shape, "#ffffff").build(new Clay({ opacity }));
  const mesh = new InstancedMesh(geometry, material, most);
  mesh.setColorAt(0, tint);
  mesh.frustumCulled = false;
  mesh.count = 0;
  return mesh;
}

function append(mesh: InstancedMesh, colour: string): void {
  if (mesh.count === mesh.instanceMatrix.count) return;
  part.updateMatrix();
  mesh.setMatrixAt(mesh.count, part.matrix);
  mesh.setColorAt(mesh.count++, tint.set(colour));
  mesh.instanceMatrix.needsUpdate = true;
  if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
}

export class Tubes {
  readonly group = new Group();
  private readonly tubes: InstancedMesh;
  private readonly pins: InstancedMesh;

  constructor(most: number, opacity = 1) {
    this.tubes = instances(new CylinderGeometry(1, 1, 1, 7, 1, true), most, opacity);
    this.pins = instances(ball(1, 1, 1, 8), most, opacity);
    this.group.add(this.tubes, this.pins);
  }

  clear(): void {
    this.tubes.count = 0;
    this.pins.count = 0;
  }

  tube(from: Vector3, to: Vector3, radius: number, colour: string): void {
    const along = to.clone().sub(from);
    part.position.lerpVectors(from, to, 0.5);
    part.scale.set(radius, along.length(), radius);
    part.quaternion.setFromUnitVectors(UP, along.normalize());
    append(this.tubes, colour);
  }

  line(points: Vector3[], radius: number, colour: string): void {
    points.reduce((from, to) => {
      this.tube(from, to, radius, colour);
      return to;
    }, points[0] ?? UP);
  }

  pin(at: Vector3, radius: number, colour: string): void {
    part.position.copy(at);
    part.scale.setScalar(radius);
    part.quaternion.identity();
    append(this.pins, colour);
  }
}
