/** A linkage as flat parts to cut out. */

import { t } from "../../i18n";
import { allBars, type Bar, type Linkage, pinIds } from "../../rigs/walker/linkage";
import { barBetween } from "./edits";
import { layOut, type Part } from "./sheet";

/** Pins that two shorter bars hold exactly on `bar`. */
function pinsAlong(linkage: Linkage, bar: Bar) {
  return pinIds(linkage).flatMap((pin) => {
    if (bar.pins.includes(pin)) return [];
    const [near, far] = bar.pins.map((end) => barBetween(linkage, end, pin));
    if (!near || !far || Math.abs(near.length + far.length - bar.length) > 1e-9 * bar.length)
      return [];
    return [{ pin, along: near.length, halves: [near, far] }];
  });
}

/** The frame and each bar. Three bars in one line would wobble, so they become one strip. */
export function partsOf(linkage: Linkage, mmPerUnit: number): Part[] {
  const strips = allBars(linkage).map((bar) => ({ bar, inner: pinsAlong(linkage, bar) }));
  const covered = strips.flatMap(({ inner }) => inner.flatMap(({ halves }) => halves));
  const hole = (pin: string, x: number, y = 0) => ({ pin, x: x * mmPerUnit, y: y * mmPerUnit });
  return [
    { name: t("frame"), holes: linkage.fixed.map(({ id, x, y }) => hole(id, x, -y)) },
    ...strips
      .filter(({ bar, inner }) => inner.length > 0 || !covered.includes(bar))
      .map(({ bar, inner }) => ({
        name: bar.id,
        holes: [
          hole(bar.pins[0], 0),
          ...inner.map(({ pin, along }) => hole(pin, along)),
          hole(bar.pins[1], bar.length),
        ],
      })),
  ];
}

/** The distance between every two holes of a part. */
export function holeGaps(parts: Part[]): number[] {
  return parts.flatMap(({ holes }) =>
    holes.flatMap((a, n) => holes.slice(n + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
  );
}

/** The largest round scale that fits one page or, with too many parts, the page's width. */
export function scaleToFit(linkage: Linkage, holeSize: number): number {
  const longest = Math.max(...holeGaps(partsOf(linkage, 1)));
  const scales = [1e4, 1000, 100, 10, 1, 0.1, 0.01, 0.001]
    .flatMap((power) =>
      [5, 4, 3, 2.5, 2, 1.5, 1].map((digit) => Number((digit * power).toFixed(4))),
    )
    .filter((scale) => scale * longest <= 165 && scale * longest >= 60);
  const fits = (scale: number) => layOut(partsOf(linkage, scale), holeSize).fitsOnePage;
  return scales.find(fits) ?? scales[0] ?? 1;
}
