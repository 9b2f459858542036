import { CatmullRomCurve3, InstancedMesh, Object3D, TubeGeometry, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { scatter } from "../../../rigs/stage/scatter";
import type { Air } from "./air";

const COUNT = 12;
const SPAN = 64;
const [RINGS, SIDES] = [12, 6];

/** A gnarled limb through `points`, tapering, and snapped off at both ends. */
function limb(radius: number, ...points: [number, number, number][]): TubeGeometry {
  const spine = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  const geometry = new TubeGeometry(spine, RINGS, radius, SIDES);
  const skin = geometry.getAttribute("position");
  for (let index = 0; index < skin.count; index++) {
    const ring = Math.floor(index / (SIDES + 1));
    const knot = scatter(ring * SIDES + ((index % (SIDES + 1)) % SIDES), 8);
    const along = Math.min(1, Math.max(0, (ring - 0.8) / (RINGS - 1.6)));
    const girth = ring % RINGS ? (1 - 0.5 * along) * (0.75 + 0.5 * knot) : 0;
    const point = new Vector3().fromBufferAttribute(skin, index);
    point
      .sub(spine.getPointAt(ring / RINGS))
      .multiplyScalar(girth)
      .add(spine.getPointAt(along));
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
      limb(0.15, [-1, 0.13, 0], [-0.3, 0.1, 0.06], [0.4, 0.11, -0.05], [1.1, 0.07, 0.04]),
      limb(0.06, [0.1, 0.1, 0], [0.35, 0.27, 0.1], [0.44, 0.3, 0.2], [0.66, 0.44, 0.22]),
      limb(0.06, [0.4, 0.08, 0], [0.7, 0.06, -0.25], [1.2, 0.08, -0.36]),
      limb(0.06, [-0.8, 0.14, 0], [-1.02, 0.28, -0.08], [-1.06, 0.4, -0.16]),
      limb(0.06, [-0.8, 0.12, 0], [-1.08, 0.12, 0.16], [-1.2, 0.04, 0.3]),
    ]);
    this.mesh = new InstancedMesh(branch, air.solid("#9c9088", { BARK: 1 }), COUNT);
  }

  update(distance: number): void {
    for (let index = 0; index < COUNT; index++) {
      const home = ((index + scatter(index, 1)) * SPAN) / COUNT;
      const x = SPAN / 2 - ((distance + home) % SPAN);
      const z = index % 4 === 1 ? -3.3 : 4 + 11 * scatter(index, 2);
      // Each grows from nothing far ahead, and dwindles far behind.
      const size = (0.5 + 0.45 * scatter(index, 3)) * Math.min(1, (SPAN / 2 - Math.abs(x)) / 6);
      this.place.position.set(x, 0, z);
      this.place.rotation.y = scatter(index, 4) * 1.6 - 0.8 + index * Math.PI;
      this.place.scale.setScalar(size);
      this.place.updateMatrix();
      this.mesh.setMatrixAt(index, this.place.matrix);
    }
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
