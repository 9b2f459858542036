/** Keeps the design in the address and in the browser, so that a reload or a link brings it back. */

import { effect } from "@preact/signals";
import { recall, remember } from "../../design/remembered";
import { isWithin } from "../../numbers/ranges";
import { fromFragment, LinkageError, PRESETS, toFragment } from "../../rigs/walker/linkage";
import { designOf, Lab } from "./lab";
import { fromStored, toStored } from "./stored";

const KEY = "walker";
/** Browsers refuse a page that rewrites its address much more often. */
const ADDRESS_EVERY_MS = 350;

function openAddress(lab: Lab): void {
  try {
    const linkage = fromFragment(location.hash);
    if (linkage && toFragment(linkage) !== lab.fragment.value) lab.openLink(designOf(linkage));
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

/** A link opens on top of the stored design, which goes on the shelf. */
export function restoreLab(): Lab {
  const stored = recall(KEY);
  const design = fromStored(stored);
  const lab = new Lab(design ?? designOf(PRESETS.jansen));
  if (isWithin(stored.legs, { min: 2, max: 12 })) lab.legs.value = Math.round(stored.legs);
  if (!design || !isOwnAddress(stored)) openAddress(lab);
  return lab;
}

export function keep(lab: Lab): void {
  let timer: number | undefined;
  let earlierAddress: string | undefined;

  function store(): void {
    remember(KEY, {
      ...toStored(lab.history.present.value),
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

  effect(() => {
    if (timer === undefined) writeAddress();
    store();
  });
  addEventListener("hashchange", follow);
}
