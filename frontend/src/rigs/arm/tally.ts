/** Counts of hair, for showing. The completion that is scored comes from the engine. */

import type { PublicChallenge, RigEvent } from "../../api/types";
import { formatNumber, t } from "../../i18n";
import type { Moment } from "../rig";
import { armWorld, cutVoxels, type Voxel } from "./world";

export interface HairTally {
  rightlyCut: number;
  stillToCut: number;
  wronglyCut: number;
  /** Hair that should stay, and has. */
  kept: number;
}

const targets = new WeakMap<PublicChallenge, Set<number>>();

/** A lattice is at most 128 a side, so no two of its voxels share a key. */
export function voxelKey([i, j, k]: Voxel): number {
  return (i * 256 + j) * 256 + k;
}

export function tallyHair(challenge: PublicChallenge, events: readonly RigEvent[]): HairTally {
  const { hair } = armWorld(challenge);
  const target = targets.get(challenge) ?? new Set(hair.target.map(voxelKey));
  targets.set(challenge, target);
  const cut = cutVoxels(events);
  const wronglyCut = cut.filter((voxel) => target.has(voxelKey(voxel))).length;
  const rightlyCut = cut.length - wronglyCut;
  const stillToCut = hair.initial.length - target.size - rightlyCut;
  return { rightlyCut, stillToCut, wronglyCut, kept: target.size - wronglyCut };
}

export function explainCompletion(challenge: PublicChallenge, { events }: Moment): string {
  const { rightlyCut, stillToCut, wronglyCut, kept } = tallyHair(challenge, events);
  const comparesStanding = armWorld(challenge).hair.compare === "standing";
  const right = comparesStanding ? kept : rightlyCut;
  if (right + stillToCut + wronglyCut === 0) return t("The hair is just as it should be: 100.");
  const values = {
    right: formatNumber(right, 0),
    missed: formatNumber(stillToCut, 0),
    wrong: formatNumber(wronglyCut, 0),
  };
  return comparesStanding
    ? t(
        "100 × {right} bits of hair rightly kept ÷ ({right} + {missed} still to cut + {wrong} wrongly cut)",
        values,
      )
    : t(
        "100 × {right} bits of hair rightly cut ÷ ({right} + {missed} still to cut + {wrong} wrongly cut)",
        values,
      );
}
