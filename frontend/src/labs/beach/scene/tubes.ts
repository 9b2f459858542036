import {
  Color,
  CylinderGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  Object3D,
  Vector3,
} from "three";

export type Spot = readonly [x: number, y: number, z: number];

export interface Stock {
  radius: number;
  colour: Color;
}

export const stock = (radius: number, colour: string): Stock => ({
  radius,
  colour: new Color(colour),
});

const UP = new Vector3(0, 1, 0);
const along = new Vector3();
const place = new Object3D();

/** Any number of straight tubes in one draw call. */
export class Tubes extends InstancedMesh {
  constructor(material: Material, capacity: number) {
    super(new CylinderGeometry(1, 1, 1, 6), material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.count = 0;
  }

  lay(from: Spot, to: Spot, { radius, colour }: Stock): void {
    place.position.set(...from);
    along.set(...to).sub(place.position);
    place.position.addScaledVector(along, 0.5);
    place.scale.set(radius, along.length(), radius);
    place.quaternion.setFromUnitVectors(UP, along.normalize());
    place.updateMatrix();
    this.setMatrixAt(this.count, place.matrix);
    this.setColorAt(this.count, colour);
    this.count += 1;
    this.instanceMatrix.needsUpdate = true;
  }

  /** A tube across the beast, through a point of its side view. */
  layAcross([x, y]: readonly [number, number], from: number, to: number, kind: Stock): void {
    this.lay([x, y, from], [x, y, to], kind);
  }
}
