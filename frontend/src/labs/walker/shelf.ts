/** The visitor's own legs, put aside when a link opened over them. They stay until dealt with. */

import { signal } from "@preact/signals";
import { recall, remember } from "../../design/remembered";
import { isPresetName, toFragment } from "../../rigs/walker/linkage";
import type { Design } from "./lab";
import { fromStored, toStored } from "./stored";

// Apart from the design on screen, which every open tab writes over.
const KEY = "walker-shelf";
const MOST_KEPT = 20;

const fragmentOf = ({ linkage }: Design) => toFragment(linkage);

export class Shelf {
  /** Newest first. */
  readonly designs = signal<Design[]>([]);
  /** The last link's leg, which the link can bring back for as long as it is not changed. */
  private borrowed = "";

  constructor() {
    this.read();
  }

  /** A link has opened `arriving` in place of `leaving`. */
  makeRoom(leaving: Design, arriving: Design): void {
    this.read();
    const designs = this.swapped(leaving, arriving);
    this.borrowed = fragmentOf(arriving);
    this.write(designs);
  }

  /** `design` is going back on screen in place of `leaving`. */
  take(design: Design, leaving: Design): void {
    this.read();
    this.write(this.swapped(leaving, design));
  }

  forget(design: Design): void {
    this.read();
    this.write(this.without(design));
  }

  private swapped(leaving: Design, arriving: Design): Design[] {
    const fragment = fragmentOf(leaving);
    const isOwnWork = !isPresetName(fragment) && fragment !== this.borrowed;
    return isOwnWork ? [leaving, ...this.without(leaving, arriving)] : this.without(arriving);
  }

  private without(...gone: Design[]): Design[] {
    const fragments = gone.map(fragmentOf);
    return this.designs.peek().filter((design) => !fragments.includes(fragmentOf(design)));
  }

  private read(): void {
    const { designs, borrowed } = recall(KEY);
    if (!Array.isArray(designs)) return;
    this.designs.value = designs.flatMap((stored) => fromStored(stored) ?? []);
    this.borrowed = String(borrowed);
  }

  private write(designs: Design[]): void {
    this.designs.value = designs.slice(0, MOST_KEPT);
    remember(KEY, { designs: this.designs.peek().map(toStored), borrowed: this.borrowed });
  }
}
