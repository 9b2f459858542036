/** Keeps the design in the address and in the browser, so that a reload or a link brings it back. */

import { effect } from "@preact/signals";
import {
  fromFragment,
  LinkageError,
  type Point,
  PRESETS,
  parseLinkage,
  toFragment,
} from "../../rigs/walker/linkage";
import { isWithin } from "../shared/numbers";
import { recall, remember } from "../shared/remembered";
import { type Design, designOf, Lab } from "./lab";

const KEY = "walker";
const SANE = { min: -1e7, max: 1e7 };
/** Browsers refuse a page that rewrites its address much more often. */
const ADDRESS_EVERY_MS = 350;

function isPlacedPin(entry: unknown): entry is [string, Point] {
  if (!Array.isArray(entry) || !Array.isArray(entry[1])) return false;
  return isWithin(entry[1][0], SANE) && isWithin(entry[1][1], SANE);
}

function storedDesign({
  linkage,
  original,
  crankDeg,
  pins,
}: Record<string, unknown>): Design | null {
  if (!isWithin(crankDeg, SANE) || !Array.isArray(pins)) return null;
  const sketch = { crankDeg, pins: new Map(pins.filter(isPlacedPin)) };
  try {
    return { linkage: parseLinkage(linkage), original: parseLinkage(original), sketch };
  } catch {
    return null;
  }
}

function openAddress(lab: Lab): void {
  try {
    const linkage = fromFragment(location.hash);
    if (linkage && toFragment(linkage) !== lab.fragment.value) lab.open(designOf(linkage));
  } catch (error) {
    if (!(error instanceof LinkageError)) throw error;
    lab.problem.value = error.message;
  }
}

/** The address lags behind the stored design, and a reload may set off just before it changes. */
function isOwnAddress({ address, earlierAddress }: Record<string, unknown>): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReload = arrival?.type === "reload";
  return location.hash === address || (isReload && location.hash === earlierAddress);
}

/** A link opens on top of the stored design, which Undo then brings back. */
export function restoreLab(): Lab {
  const stored = recall(KEY);
  const design = storedDesign(stored);
  const lab = new Lab(design ?? designOf(PRESETS.jansen));
  if (isWithin(stored.legs, { min: 2, max: 12 })) lab.legs.value = Math.round(stored.legs);
  if (!design || !isOwnAddress(stored)) openAddress(lab);
  return lab;
}

/** Returns a function that stops it. */
export function keep(lab: Lab): () => void {
  let timer: number | undefined;
  let earlierAddress: string | undefined;

  function store(): void {
    const { linkage, original, sketch } = lab.history.present.value;
    const pose = { crankDeg: sketch.crankDeg, pins: [...sketch.pins] };
    remember(KEY, {
      linkage,
      original,
      ...pose,
      legs: lab.legs.value,
      address: location.hash,
      earlierAddress,
    });
  }

  function writeAddress(): void {
    timer = undefined;
    const address = `#${lab.fragment.peek()}`;
    if (location.hash === address) return;
    earlierAddress = location.hash;
    history.replaceState(history.state, "", address);
    store();
    timer = window.setTimeout(writeAddress, ADDRESS_EVERY_MS);
  }

  function follow(): void {
    openAddress(lab);
    clearTimeout(timer);
    writeAddress();
  }

  const stop = effect(() => {
    if (timer === undefined) writeAddress();
    store();
  });
  addEventListener("hashchange", follow);
  return () => {
    stop();
    clearTimeout(timer);
    removeEventListener("hashchange", follow);
  };
}
