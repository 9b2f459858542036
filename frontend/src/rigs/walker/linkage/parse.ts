/** Reading a linkage from a file or a link. It accepts just what the engine does. */

import { t } from "../../../i18n";
import {
  allBars,
  type Bar,
  type FixedPin,
  type FreePin,
  LIMITS,
  type Linkage,
  pinIds,
} from "./types";

export const MAX_FILE_LENGTH = 64 * 1024;

export type LinkageErrorCode =
  | "too-large"
  | "not-json"
  | "bad-link"
  | "bad-format"
  | "bad-field"
  | "out-of-range"
  | "duplicate-name"
  | "unknown-pin"
  | "bad-crank"
  | "bad-bar";

/** Its message is for the user. */
export class LinkageError extends Error {
  constructor(
    readonly code: LinkageErrorCode,
    message: string,
  ) {
    super(message);
  }
}

function record(value: unknown, place: string): Record<string, unknown> {
  if (typeof value === "object" && value && !Array.isArray(value)) return { ...value };
  throw new LinkageError("bad-field", t("{place} must be a JSON object.", { place }));
}

function list<T>(
  value: unknown,
  place: string,
  [low, high]: [number, number],
  read: (item: unknown, place: string) => T,
): T[] {
  if (Array.isArray(value) && value.length >= low && value.length <= high) {
    return value.map((item, n) => read(item, `${place}[${n}]`));
  }
  const message = t("{place} must be a list of {low} to {high} items.", { place, low, high });
  throw new LinkageError("bad-field", message);
}

function label(value: unknown, place: string): string {
  if (typeof value === "string" && /^[A-Za-z][A-Za-z0-9]{0,7}$/.test(value)) return value;
  const message = t("{place} must be a name: a letter, then up to 7 letters or digits.", { place });
  throw new LinkageError("bad-field", message);
}

function number(value: unknown, place: string, low: number): number {
  const high = LIMITS.maxLength;
  if (typeof value === "number" && value >= low && value <= high) return value;
  const message = t("{place} must be a number from {low} to {high}.", { place, low, high });
  throw new LinkageError("out-of-range", message);
}

function fixedPin(value: unknown, place: string): FixedPin {
  const given = record(value, place);
  const pin: FixedPin = {
    id: label(given.id, `${place}.id`),
    x: number(given.x, `${place}.x`, -LIMITS.maxLength),
    y: number(given.y, `${place}.y`, -LIMITS.maxLength),
  };
  for (const key of ["xName", "yName"] as const) {
    if (given[key] != null) pin[key] = label(given[key], `${place}.${key}`);
  }
  return pin;
}

function freePin(value: unknown, place: string): FreePin {
  const { id, side } = record(value, place);
  if (side === "left" || side === "right") return { id: label(id, `${place}.id`), side };
  const message = t('{place} must be "left" or "right".', { place: `${place}.side` });
  throw new LinkageError("bad-field", message);
}

function bar(value: unknown, place: string): Bar {
  const given = record(value, place);
  return {
    id: label(given.id, `${place}.id`),
    pins: list(given.pins, `${place}.pins`, [2, 2], label) as Bar["pins"],
    length: number(given.length, `${place}.length`, LIMITS.minLength),
  };
}

function title(value: unknown = ""): string {
  const isText = typeof value === "string" && !value.includes("\0") && !/\p{Cs}/u.test(value);
  if (isText && [...value].length <= LIMITS.name) return value;
  const message = t("The name must be text of at most {high} letters.", { high: LIMITS.name });
  throw new LinkageError("bad-field", message);
}

function checkNames(linkage: Linkage): void {
  const pins = pinIds(linkage);
  const offsets = linkage.fixed.flatMap((pin) => [pin.xName ?? [], pin.yName ?? []].flat());
  for (const names of [pins, [...allBars(linkage).map(({ id }) => id), ...offsets]]) {
    const name = names.find((name, n) => names.indexOf(name) < n);
    if (name) throw new LinkageError("duplicate-name", t("Two parts are called {name}.", { name }));
  }
  if (!linkage.fixed.some((pin) => pin.id === linkage.crank.pins[0])) {
    throw new LinkageError("bad-crank", t("The crank must start at a fixed pin."));
  }
  const loop = linkage.bars.find(({ pins }) => pins[0] === pins[1]);
  if (loop) {
    throw new LinkageError("bad-bar", t("Bar {bar} joins a pin to itself.", { bar: loop.id }));
  }
  const used = [...linkage.bars.flatMap((bar) => bar.pins), linkage.foot];
  const pin = used.find((pin) => !pins.includes(pin));
  if (pin) throw new LinkageError("unknown-pin", t("There is no pin called {pin}.", { pin }));
}

/** A checked copy with no unknown keys, or a LinkageError. It may still be loose, or jam. */
export function parseLinkage(value: unknown): Linkage {
  const given = record(value, "JSON");
  if (given.format !== 1) {
    throw new LinkageError("bad-format", t('This is not a linkage: it needs "format": 1.'));
  }
  const linkage: Linkage = {
    format: 1,
    name: title(given.name),
    fixed: list(given.fixed, "fixed", [1, LIMITS.fixed], fixedPin),
    crank: bar(given.crank, "crank"),
    free: list(given.free, "free", [0, LIMITS.free], freePin),
    bars: list(given.bars, "bars", [0, LIMITS.bars], bar),
    foot: label(given.foot, "foot"),
  };
  checkNames(linkage);
  return linkage;
}

export function parseLinkageText(text: string): Linkage {
  if (text.length > MAX_FILE_LENGTH) {
    throw new LinkageError("too-large", t("This file is too big to be a linkage."));
  }
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new LinkageError("not-json", t("This file is not JSON."));
  }
  return parseLinkage(value);
}
