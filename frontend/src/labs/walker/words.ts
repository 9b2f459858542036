/** The solver's findings in plain words. */

import { formatNumber, t, tn } from "../../i18n";
import {
  type Analysis,
  type Footfalls,
  type Jam,
  type Linkage,
  type PresetName,
  pinIds,
} from "../../rigs/walker/linkage";
import { barBetween } from "./edits";
import { fitsAt, type Swing, wrap } from "./reach";

export function presetTitles(): Record<PresetName, string> {
  return {
    jansen: t("Jansen's leg"),
    klann: t("Klann's leg"),
    chebyshev: t("Chebyshev's lambda"),
    "four-bar": t("Four-bar"),
  };
}

export const degrees = (deg: number, decimals = 1): string =>
  `${formatNumber(wrap(Number(deg.toFixed(decimals))), decimals)}°`;

export function headline(
  { verdict, loose, spareBars, jam }: Analysis,
  swing: Swing | null,
): string {
  if (verdict === "turns") return t("This leg works");
  if (verdict === "unsolvable") return t("The lab cannot place every pin");
  if (swing) return t("This leg jams at pin {pin}", { pin: swing.ahead.pin });
  if (jam) return t("This leg does not fit together at pin {pin}", { pin: jam.pin });
  if (!spareBars.length) return t("This leg is floppy");
  return loose.length ? t("This leg is both floppy and locked") : t("This leg has too many bars");
}

export function mobilityWords(analysis: Analysis): string[] {
  const { verdict, mobility, loose, overConstrained, spareBars, unplaced } = analysis;
  const words: string[] = [];
  const isFaulty = verdict === "not-a-mechanism";
  if (mobility > 1) {
    words.push(t("It can move in {ways} ways, but the crank drives only one.", { ways: mobility }));
  } else if (mobility < 1) words.push(t("A leg needs exactly 1. With less, it is locked."));
  else if (isFaulty) words.push(t("The count is 1, but the bars are not in the right places."));
  else words.push(t("Exactly 1 is right: the crank alone decides where every pin goes."));
  if (analysis.links === 1) {
    words.push(t("Triangles have joined every bar to the frame, so it is all one stiff link."));
  }
  if (loose.length) {
    words.push(
      tn(
        "Pin {pins} is loose: it can move while the crank is still. Add a bar to hold it.",
        "Pins {pins} are loose: they can move while the crank is still. Add a bar to hold them.",
        loose.length,
        { pins: loose.join(", ") },
      ),
    );
  }
  if (spareBars.length) {
    words.push(
      tn(
        "Pin {pins} is over-constrained: more bars hold it than it needs.",
        "Pins {pins} are over-constrained: more bars hold them than they need.",
        overConstrained.length,
        { pins: overConstrained.join(", ") },
      ),
      tn("Remove bar {bars}.", "Remove one of the bars {bars}.", spareBars.length, {
        bars: spareBars.join(", "),
      }),
    );
  }
  if (verdict === "unsolvable") {
    words.push(
      t(
        "Pins {pins} all depend on each other. The lab places one pin at a time, so each needs two bars to pins that are already placed.",
        { pins: unplaced.join(", ") },
      ),
    );
  }
  return words;
}

/** One way to mend a floppy leg, for someone who has lost track of what they removed. */
export function missingBarWords({ loose, mechanism }: Analysis, original: Linkage): string[] {
  const { linkage } = mechanism;
  const missing = original.bars.find(
    ({ pins }) =>
      pins.some((pin) => loose.includes(pin)) &&
      pins.every((pin) => pinIds(linkage).includes(pin)) &&
      !barBetween(linkage, ...pins),
  );
  if (!missing) return [];
  const [from, to] = missing.pins;
  return [t("Hint: the original has a bar from {from} to {to}.", { from, to })];
}

/** The two bars that meet at a jam. */
export function barsAt({ mechanism }: Analysis, { pin }: Jam): string[] {
  const step = mechanism.steps.find((step) => step.pin === pin);
  const ends = step ? [step.first, step.second] : [];
  return ends.flatMap((end) => barBetween(mechanism.linkage, pin, end)?.id ?? []);
}

function cause(analysis: Analysis, jam: Jam, canSwing: boolean): string {
  const [one = "", other = ""] = barsAt(analysis, jam);
  const step = analysis.mechanism.steps.find((step) => step.pin === jam.pin);
  const parts = { one, other, first: step?.first ?? "", second: step?.second ?? "" };
  if (jam.cause === "stretched") {
    return canSwing
      ? t(
          "Bars {one} and {other} are pulled straight and can reach no further. Make one of them longer, or the crank shorter.",
          parts,
        )
      : t(
          "Bars {one} and {other} are too short to reach from pin {first} to pin {second}. Make one of them longer, or bring those pins closer.",
          parts,
        );
  }
  return canSwing
    ? t(
        "Bars {one} and {other} fold flat, because pins {first} and {second} come too close. Make their lengths more alike, or the crank shorter.",
        parts,
      )
    : t(
        "Bars {one} and {other} cannot meet, because pins {first} and {second} are too close. Make their lengths more alike, or move those pins apart.",
        parts,
      );
}

export function turningWords(analysis: Analysis, swing: Swing | null): string[] {
  const { verdict, jam, mechanism } = analysis;
  if (verdict === "turns") return [t("Yes. It goes all the way round, and nothing jams.")];
  if (!jam) return [t("Not yet. The crank is held still until the bars are put right.")];
  if (!swing) {
    const pin = { pin: jam.pin };
    return [
      t("No. The leg cannot be put together at pin {pin}.", pin),
      cause(analysis, jam, false),
    ];
  }
  const place = ({ pin, crankDeg }: Jam) => ({ pin, angle: degrees(crankDeg) });
  return [
    t("No. It jams at pin {pin} when the crank reaches {angle}.", place(swing.ahead)),
    cause(analysis, swing.ahead, true),
    t("Turning backwards, it jams at pin {pin} at {angle}.", place(swing.back)),
    ...(fitsAt(mechanism, 0) ? [] : [t("At 0°, pin {pin} does not fit at all.", { pin: jam.pin })]),
  ];
}

export function footfallWords({ legs, fewest, most }: Footfalls): string {
  const values = { legs: legs.length, fewest, most };
  if (fewest === 0) return t("With {legs} legs, there are moments when no foot is down.", values);
  if (fewest === most) {
    return tn(
      "With {legs} legs, {count} foot is always down.",
      "With {legs} legs, {count} feet are always down.",
      most,
      values,
    );
  }
  return most === fewest + 1
    ? t("With {legs} legs, {fewest} or {most} feet are always down.", values)
    : t("With {legs} legs, {fewest} to {most} feet are always down.", values);
}
