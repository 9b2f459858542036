import { formatNumber, t } from "../../i18n";
import {
  type Analysis,
  analyse,
  fromFragment,
  type Linkage,
  LinkageError,
  PRESETS,
} from "../../rigs/walker/linkage";
import { swingOf, wrap } from "../walker/reach";
import { Beast } from "./beast";

export type Design = { beast: Beast; name: string; stride: number; lift: number };

function whyItCannotWalk(analysis: Analysis): string {
  const { jam, loose, overConstrained, unplaced } = analysis;
  if (jam) {
    const ahead = swingOf(analysis)?.ahead;
    if (!ahead) return t("The leg cannot be put together at pin {pin}.", { pin: jam.pin });
    const place = { pin: ahead.pin, angle: formatNumber(wrap(Number(ahead.crankDeg.toFixed(1)))) };
    return t("It jams at pin {pin} when the crank reaches {angle}°.", place);
  }
  if (loose.length) {
    return t("These pins are loose, so the leg would flop: {pins}.", { pins: loose.join(", ") });
  }
  if (overConstrained.length) {
    const pins = overConstrained.join(", ");
    return t("Too many bars hold these pins, so the leg is locked: {pins}.", { pins });
  }
  return t("We cannot work out where these pins go: {pins}.", { pins: unplaced.join(", ") });
}

/** The beast that a link's fragment describes, or why there is none. */
export function readDesign(fragment: string): Design | { problem: string } {
  let linkage: Linkage;
  try {
    linkage = fromFragment(fragment) ?? PRESETS.jansen;
  } catch (error) {
    if (error instanceof LinkageError) return { problem: error.message };
    throw error;
  }
  const analysis = analyse(linkage);
  const { gait, mechanism } = analysis;
  if (!gait) return { problem: whyItCannotWalk(analysis) };
  const name = linkage.name.trim() || t("Your leg");
  return { beast: new Beast(mechanism, gait), name, stride: gait.stride, lift: gait.lift };
}
