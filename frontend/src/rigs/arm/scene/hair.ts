/** The hair, in horizontal slabs, so that a snip meshes only the slabs that it changes. */

import {
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  type ShaderMaterial,
  Vector3,
} from "three";
import type { ArmWorld, Voxel } from "../world";
import { KEEP, missingHair, standingHair, TO_CUT, WRONGLY_CUT } from "./hair-materials";
import { Lattice, MARGIN } from "./lattice";
import { type MeshOptions, meshVoxels } from "./mesher";
import { addTufts } from "./tufts";

const MAX_SLABS = 8;
const STANDING = { solid: (1 << KEEP) | (1 << TO_CUT), softness: 0.85 };
const MISSING = { solid: 1 << WRONGLY_CUT, softness: 0 };

export function voxelCentre({ hair }: ArmWorld, voxel: Voxel): Vector3 {
  return new Vector3(...voxel).multiplyScalar(hair.voxelSize).add(new Vector3(...hair.origin));
}

/** The hair before any cut, as KEEP and TO_CUT cells. */
export function uncutHair({ hair }: ArmWorld): Lattice {
  const lattice = new Lattice(hair.initial);
  for (const voxel of hair.initial) lattice.cells[lattice.indexOf(voxel)] = TO_CUT;
  for (const voxel of hair.isFree ? hair.initial : hair.target) {
    if (lattice.get(voxel)) lattice.cells[lattice.indexOf(voxel)] = KEEP;
  }
  return lattice;
}

export class Hair {
  readonly group = new Group();
  /** How many voxels stand. */
  standing = 0;
  private readonly lattice: Lattice;
  private readonly uncut: Uint8Array;
  private readonly scar: number;
  private readonly slabHeight: number;
  private readonly slabs: { standing: Mesh; missing: Mesh; stale: boolean }[];

  constructor(world: ArmWorld) {
    this.lattice = uncutHair(world);
    this.scar = world.hair.isFree ? 0 : WRONGLY_CUT;
    this.uncut = this.lattice.cells.slice();
    const layers = this.lattice.size[1];
    this.slabHeight = Math.max(6, Math.ceil(layers / MAX_SLABS));
    const [standing, missing] = [standingHair(world), missingHair()];
    const emptyMesh = (material: ShaderMaterial) => {
      const mesh = new Mesh(new BufferGeometry(), material);
      mesh.frustumCulled = false;
      this.group.add(mesh);
      return mesh;
    };
    this.slabs = Array.from({ length: Math.ceil(layers / this.slabHeight) }, () => ({
      standing: emptyMesh(standing),
      missing: emptyMesh(missing),
      stale: true,
    }));
    this.group.position.set(...world.hair.origin);
    this.group.scale.setScalar(world.hair.voxelSize);
    this.regrow();
  }

  /** Puts all the hair back, or only the hair that should be left. */
  regrow(onlyTarget = false): void {
    this.standing = 0;
    this.uncut.forEach((kind, index) => {
      const stands = onlyTarget ? kind === KEEP : kind !== 0;
      this.lattice.cells[index] = stands ? kind : 0;
      if (stands) this.standing += 1;
    });
    for (const slab of this.slabs) slab.stale = true;
  }

  /** Takes a voxel off. Returns what it was, KEEP or TO_CUT, or 0 if none stood there. */
  cut(voxel: Voxel): number {
    const kind = this.lattice.get(voxel);
    if (kind !== KEEP && kind !== TO_CUT) return 0;
    this.lattice.cells[this.lattice.indexOf(voxel)] = kind === KEEP ? this.scar : 0;
    this.standing -= 1;
    const layer = voxel[1] - this.lattice.low[1];
    for (const reached of [layer - MARGIN, layer + MARGIN]) {
      const slab = this.slabs[Math.floor(reached / this.slabHeight)];
      if (slab) slab.stale = true;
    }
    return kind;
  }

  /** Brings the meshes up to date. Call it once before a draw. */
  remesh(): void {
    this.slabs.forEach((slab, index) => {
      if (!slab.stale) return;
      const layers: [number, number] = [index * this.slabHeight, (index + 1) * this.slabHeight];
      this.fill(slab.standing, { ...STANDING, layers });
      this.fill(slab.missing, { ...MISSING, layers });
      slab.stale = false;
    });
  }

  private fill(mesh: Mesh, options: MeshOptions): void {
    const surface = meshVoxels(this.lattice, options);
    addTufts(surface);
    const { positions, normals, details, indices } = surface;
    mesh.geometry.dispose();
    mesh.geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(positions, 3))
      .setAttribute("normal", new Float32BufferAttribute(normals, 3))
      .setAttribute("detail", new Float32BufferAttribute(details, 4))
      .setIndex(indices);
    mesh.visible = indices.length > 0;
  }
}
