import { RingGeometry, Vector3 } from "three";
import { Flakes } from "../../stage/flakes";
import { scatter } from "../../stage/scatter";
import { type ArmWorld, HAIR_COLOURS, type Voxel } from "../world";
import { voxelCentre } from "./hair";
import { KEEP } from "./hair-materials";

const MOST_CLIPPINGS = 900;

/** Curls that fall from the cut hair and gather around the chair. */
export class Clippings extends Flakes {
  /** Below 1 on thick hair, so that a whole head of it still fits. */
  private readonly share: number;

  constructor(
    private readonly world: ArmWorld,
    private readonly floorY: number,
  ) {
    super(new RingGeometry(0.055, 0.085, 3, 1, 0, 2.6).rotateX(-Math.PI / 2), MOST_CLIPPINGS);
    this.share = MOST_CLIPPINGS / world.hair.initial.length;
  }

  /** A voxel always lands in the same place, so scrubbing a run shows the same floor. */
  drop(voxel: Voxel, kind: number, animated: boolean): void {
    const seed = voxel[0] + 131 * voxel[1] + 17161 * voxel[2];
    if (scatter(seed, 0) > this.share) return;
    const { center, radii } = this.world.head;
    const from = voxelCentre(this.world, voxel);
    const bearing = Math.atan2(from.x - center[0], from.z - center[2]) + scatter(seed, 1) - 0.5;
    const reach = Math.max(radii[0], radii[2]) * (1.45 + 1.3 * scatter(seed, 2) * scatter(seed, 3));
    const to = new Vector3().setFromCylindricalCoords(
      reach,
      bearing,
      0.02 + 0.02 * scatter(seed, 4),
    );
    const gold = scatter(seed, 5) < 0.5 ? HAIR_COLOURS.toCut : HAIR_COLOURS.toCutStripe;
    this.add({
      from,
      to: to.add(new Vector3(center[0], this.floorY, center[2])),
      colour: kind === KEEP ? this.world.customer.hairColor : gold,
      fallMs: animated ? 800 + 500 * scatter(seed, 6) : 0,
      toss: 0.3 * scatter(seed, 7),
    });
  }
}
