/** Changes to a linkage's shape. Each leaves every pin where `pose` shows it. */

import { t } from "../../i18n";
import { clamp } from "../../numbers/ranges";
import {
  allBars,
  type Bar,
  dimensions,
  LIMITS,
  type Linkage,
  LinkageError,
  mechanismOf,
  type Pins,
  type Point,
  pinIds,
} from "../../rigs/walker/linkage";
import { between, cross, minus } from "../../rigs/walker/linkage/plane";
import { distance } from "./sketch";

export interface Posed {
  linkage: Linkage;
  pose: Pins;
}

const tidy = (value: number): number =>
  clamp(Number(value.toPrecision(4)), -LIMITS.maxLength, LIMITS.maxLength);

function refuse(message: string): never {
  throw new LinkageError("bad-bar", message);
}

export function barBetween(linkage: Linkage, a: string, b: string): Bar | undefined {
  return allBars(linkage).find(({ pins }) => pins.includes(a) && pins.includes(b));
}

function unusedName(letters: string, taken: string[]): string {
  const names = ["", "2", "3"].flatMap((number) => [...letters].map((letter) => letter + number));
  return names.find((name) => !taken.includes(name)) ?? letters;
}

const newPinName = (linkage: Linkage) => unusedName("PQRSTUVWXYZ", pinIds(linkage));

/** A side is told from the two bars that hold a pin, so a pin on other bars needs it told again. */
function keepSides({ linkage: before, pose }: Posed, after: Linkage): Posed {
  const [oldSteps, steps] = [mechanismOf(before).steps, mechanismOf(after).steps];
  const free = after.free.map((pin) => {
    const step = steps.find((step) => step.pin === pin.id);
    const old = oldSteps.find((step) => step.pin === pin.id);
    if (!step || (old?.first === step.first && old.second === step.second)) return pin;
    const [at, p, q] = [pin.id, step.first, step.second].map((id) => pose.get(id));
    if (!at || !p || !q) return pin;
    const turn = cross(minus(q, p), minus(at, p));
    if (Math.abs(turn) < 1e-9 * step.r1 * step.r2) return pin;
    return { ...pin, side: turn > 0 ? ("left" as const) : ("right" as const) };
  });
  return { linkage: { ...after, free }, pose };
}

/** The bar spans the gap as it is now. One that the original has gets its old name back. */
export function addBar(leg: Posed, a: string, b: string, original: Linkage): Posed {
  const { linkage, pose } = leg;
  if (a === b) refuse(t("Choose two different pins."));
  const twin = barBetween(linkage, a, b);
  if (twin) refuse(t("Bar {bar} already joins those pins.", { bar: twin.id }));
  if ([a, b].every((id) => linkage.fixed.some((pin) => pin.id === id))) {
    refuse(t("Both of those pins are fixed, so the frame already joins them."));
  }
  if (linkage.bars.length >= LIMITS.bars) {
    refuse(t("A leg can have at most {limit} bars.", { limit: LIMITS.bars }));
  }
  const taken = [...dimensions(linkage).keys()];
  const old = barBetween(original, a, b);
  const length = Math.max(tidy(distance(pose, a, b)), LIMITS.minLength);
  const id = unusedName("npqrstuvwxyz", [...taken, ...dimensions(original).keys()]);
  const bar: Bar =
    old && !taken.includes(old.id) ? { ...old, length } : { id, pins: [a, b], length };
  const order = original.bars.map((bar) => bar.id);
  const place = ({ id }: Bar) => (order.includes(id) ? order.indexOf(id) : order.length);
  const bars = [...linkage.bars, bar].sort((one, other) => place(one) - place(other));
  return keepSides(leg, { ...linkage, bars });
}

export function removeBar(leg: Posed, id: string): Posed {
  return keepSides(leg, { ...leg.linkage, bars: leg.linkage.bars.filter((bar) => bar.id !== id) });
}

/** A new pin on two new bars, which leaves the mobility as it was. It goes where there is room. */
export function addPin(leg: Posed, a: string, b: string, original: Linkage): Posed {
  const { linkage, pose } = leg;
  const [p, q] = [pose.get(a), pose.get(b)];
  if (!p || !q || a === b) refuse(t("Choose two different pins."));
  if (linkage.free.length >= LIMITS.free) {
    refuse(t("A leg can have at most {limit} moving pins.", { limit: LIMITS.free }));
  }
  const id = newPinName(linkage);
  const room = ([x, y]: Point) =>
    Math.min(...[...pose.values()].map((pin) => Math.hypot(pin[0] - x, pin[1] - y)));
  const [left, right] = [between(p, q, [0.5, 0.6]), between(p, q, [0.5, -0.6])];
  const withPin: Posed = {
    linkage: { ...linkage, free: [...linkage.free, { id, side: "left" }] },
    pose: new Map(pose).set(id, room(left) > room(right) ? left : right),
  };
  return addBar(addBar(withPin, a, id, original), b, id, original);
}

export function addFixedPin({ linkage, pose }: Posed): Posed {
  if (linkage.fixed.length >= LIMITS.fixed) {
    refuse(t("A leg can have at most {limit} fixed pins.", { limit: LIMITS.fixed }));
  }
  const x = tidy(Math.max(...linkage.fixed.map((pin) => pin.x)) + 2 * linkage.crank.length);
  const y = tidy(Math.max(...linkage.fixed.map((pin) => pin.y)) + linkage.crank.length);
  return {
    linkage: { ...linkage, fixed: [...linkage.fixed, { id: newPinName(linkage), x, y }] },
    pose,
  };
}

/** Its bars go with it. If it was the foot, the last moving pin takes over. */
export function removePin(leg: Posed, id: string): Posed {
  const { linkage } = leg;
  const free = linkage.free.filter((pin) => pin.id !== id);
  return keepSides(leg, {
    ...linkage,
    free,
    fixed: linkage.fixed.filter((pin) => pin.id !== id),
    bars: linkage.bars.filter((bar) => !bar.pins.includes(id)),
    foot: linkage.foot === id ? (free.at(-1)?.id ?? linkage.crank.pins[1]) : linkage.foot,
  });
}

export function withOtherSide(linkage: Linkage, id: string): Linkage {
  const other = { left: "right", right: "left" } as const;
  const free = linkage.free.map((pin) => (pin.id === id ? { id, side: other[pin.side] } : pin));
  return { ...linkage, free };
}

export function withFixedAt(linkage: Linkage, id: string, axis: "x" | "y", value: number): Linkage {
  const fixed = linkage.fixed.map((pin) => (pin.id === id ? { ...pin, [axis]: value } : pin));
  return { ...linkage, fixed };
}
