import { CatmullRomCurve3, InstancedMesh, Object3D, TubeGeometry, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { scatter } from "../../../rigs/stage/scatter";
import type { Air } from "./air";

const COUNT = 16;
const SPAN = 64;
const [RINGS, SIDES] = [9, 6];

/** A gnarled limb through `points`, closed at its root and tapering to its tip. */
function limb(radius: number, ...points: [number, number, number][]): TubeGeometry {
  const spine = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  const geometry = new TubeGeometry(spine, RINGS, radius, SIDES);
  const skin = geometry.getAttribute("position");
  for (let index = 0; index < skin.count; index++) {
    const ring = Math.floor(index / (SIDES + 1));
    const knot = scatter(ring * SIDES + ((index % (SIDES + 1)) % SIDES), 8);
    const girth = ring % RINGS ? (1 - (0.65 * ring) / RINGS) * (0.8 + 0.4 * knot) : 0;
    const point = new Vector3().fromBufferAttribute(skin, index);
    point.lerp(spine.getPointAt(ring / RINGS), 1 - girth);
    skin.setXYZ(index, point.x, point.y, point.z);
  }
  return geometry;
}

/** Bleached branches along the tide lines, clear of the beast's way. */
export class Driftwood {
  readonly mesh: InstancedMesh;
  private readonly place = new Object3D();

  constructor(air: Air) {
    const branch = mergeGeometries([
      limb(0.12, [-1, 0.1, 0], [-0.3, 0.08, 0.1], [0.4, 0.13, -0.06], [1.1, 0.06, 0.14]),
      limb(0.06, [-0.3, 0.08, 0.1], [0.1, 0.26, 0.22], [0.3, 0.33, 0.42], [0.55, 0.52, 0.46]),
      limb(0.05, [0.2, 0.1, 0], [0.55, 0.1, -0.3], [0.9, 0.2, -0.42]),
      limb(0.05, [-0.7, 0.1, 0], [-0.95, 0.24, -0.1], [-1.05, 0.42, -0.05]),
    ]);
    this.mesh = new InstancedMesh(branch, air.solid("#8f7d6c"), COUNT);
  }

  update(distance: number): void {
    for (let index = 0; index < COUNT; index++) {
      const home = ((index + scatter(index, 1)) * SPAN) / COUNT;
      const x = SPAN / 2 - ((distance + home) % SPAN);
      const z = index % 4 === 1 ? -3.3 : 4 + 11 * scatter(index, 2);
      // Each grows from nothing far ahead, and dwindles far behind.
      const size = (0.5 + 0.6 * scatter(index, 3)) * Math.min(1, (SPAN / 2 - Math.abs(x)) / 6);
      this.place.position.set(x, 0, z);
      this.place.rotation.y = scatter(index, 4) * 1.6 - 0.8 + index * Math.PI;
      this.place.scale.setScalar(size);
      this.place.updateMatrix();
      this.mesh.setMatrixAt(index, this.place.matrix);
    }
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
