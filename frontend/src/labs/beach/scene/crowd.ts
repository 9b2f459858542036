import {
  type BufferGeometry,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
} from "three";
import { scatter } from "../../../rigs/stage/scatter";

/** Copies of a shape, each placed by its shader from a `seed` of four numbers. */
export function crowd(shape: BufferGeometry, material: Material, seeds: InstancedBufferAttribute) {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  geometry.setAttribute("position", shape.getAttribute("position"));
  geometry.setAttribute("seed", seeds);
  geometry.instanceCount = seeds.count;
  return new Mesh(geometry, material);
}

export function scatteredSeeds(count: number, stream: number): InstancedBufferAttribute {
  const numbers = Float32Array.from({ length: count * 4 }, (_, index) => scatter(index, stream));
  return new InstancedBufferAttribute(numbers, 4);
}
