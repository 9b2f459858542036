import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Lattice } from "./lattice";
import { meshVoxels } from "./mesher";

const cube = Array.from({ length: 27 }, (_, n) => [
  (n % 3) - 5,
  Math.floor(n / 9),
  Math.floor(n / 3) % 3,
]);

function mesh(voxels, options = {}) {
  const lattice = new Lattice(voxels);
  for (const voxel of voxels) lattice.cells[lattice.indexOf(voxel)] = 1;
  return meshVoxels(lattice, { solid: 1 << 1, softness: 0, ...options });
}

/** Comes out right only if the surface is closed and every triangle faces outward. */
function volume({ positions, indices }) {
  const corner = (at) => new Vector3().fromArray(positions, indices[at] * 3);
  let total = 0;
  for (let at = 0; at < indices.length; at += 3)
    total += corner(at).dot(corner(at + 1).cross(corner(at + 2)));
  return total / 6;
}

test("only exposed faces are made", () => {
  expect(mesh([]).indices).toEqual([]);
  expect(mesh([[0, 0, 0]]).indices).toHaveLength(6 * 6);
  expect(mesh(cube).indices).toHaveLength(54 * 6);
  expect(mesh(cube.toSpliced(13, 1)).indices).toHaveLength(60 * 6);
});

test("the surface encloses the voxels, each centred on its coordinates", () => {
  expect(volume(mesh(cube.slice(4)))).toBeCloseTo(23);
  const xs = mesh(cube).positions.filter((_, at) => at % 3 === 0);
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([-5.5, -2.5]);
});

test("softening rounds corners inward, and leaves a lone voxel visible", () => {
  expect(volume(mesh(cube, { softness: 1 }))).toBeLessThan(26);
  expect(volume(mesh([[4, 4, 4]], { softness: 1 }))).toBeCloseTo(1 / 27);
});

test("layers meshed apart join up exactly", () => {
  const part = (layers) => mesh(cube, { softness: 1, layers }).positions;
  expect([...part([0, 3]), ...part([3, 99])]).toEqual(part(undefined));
});
