import { footPath, type Gait, measureGait, SAMPLES } from "./gait";
import { firstJam, type Jam } from "./jams";
import { type Mechanism, mechanismOf } from "./mechanism";
import { type Count, countLinks, type Faults, findFaults } from "./mobility";
import type { Linkage, Point } from "./types";

/** `unsolvable`: nothing is loose or spare, but some pins can only be placed all at once. */
export type Verdict = "turns" | "jams" | "not-a-mechanism" | "unsolvable";

export interface Analysis extends Count, Faults {
  verdict: Verdict;
  mechanism: Mechanism;
  unplaced: string[];
  /** The first from 0°, turning anticlockwise. */
  jam: Jam | null;
  /** Null unless the verdict is `turns`. */
  gait: Gait | null;
  /** The foot at even steps of a turn from 0°. Empty unless the verdict is `turns`. */
  path: Point[];
}

export function analyse(linkage: Linkage, samples = SAMPLES): Analysis {
  const mechanism = mechanismOf(linkage);
  const faults: Faults = mechanism.isDetermined
    ? { loose: [], overConstrained: [], spareBars: [] }
    : findFaults(linkage);
  const { unplaced } = mechanism;
  const report = { ...countLinks(linkage), ...faults, mechanism, unplaced };
  const still = { ...report, jam: null, gait: null, path: [] };
  if (!mechanism.isDetermined) {
    const isFaulty = faults.loose.length + faults.spareBars.length > 0;
    return { ...still, verdict: isFaulty ? "not-a-mechanism" : "unsolvable" };
  }
  const jam = firstJam(mechanism);
  if (jam) return { ...still, verdict: "jams", jam };
  const path = footPath(mechanism, samples);
  return { ...still, verdict: "turns", gait: measureGait(path), path };
}
