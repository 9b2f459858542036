import { InstancedBufferAttribute, type Mesh, PlaneGeometry } from "three";
import { scatter } from "../../../rigs/stage/scatter";
import type { Footfall } from "../walk";
import { type Air, PERIOD } from "./air";
import { crowd } from "./crowd";
import marks from "./glsl/marks.glsl?raw";

const PRINT_SECONDS = 45;
/** More than the fastest beast makes before its first print has faded. */
const CAPACITY = 512;

/** Footprints that fade, and the puff of sand that each one starts with. */
export class Tracks {
  readonly parts: Mesh[];
  private readonly seeds = new InstancedBufferAttribute(new Float32Array(CAPACITY * 4), 4);
  private made = 0;

  constructor(air: Air) {
    this.parts = [{ PRINT_SECONDS: PRINT_SECONDS.toFixed(1) }, { PUFF: 1 }].map((defines) => {
      const material = air.material(marks, { defines, transparent: true, depthWrite: false });
      return crowd(new PlaneGeometry(2, 2), material, this.seeds);
    });
    this.seeds.array.fill(-PRINT_SECONDS);
  }

  add({ x, z, time }: Footfall): void {
    this.seeds.setXYZW(this.made % CAPACITY, x % PERIOD, z, time, scatter(this.made, 0));
    this.seeds.needsUpdate = true;
    this.made += 1;
  }
}
