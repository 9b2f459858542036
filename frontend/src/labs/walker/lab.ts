/** The lab's state: the design with its history, and the crank. */

import { computed, signal } from "@preact/signals";
import { clamp } from "../../numbers/ranges";
import { analyse, type Linkage, PRESETS, toFragment } from "../../rigs/walker/linkage";
import type { Posed } from "./edits";
import { History } from "./history";
import { fitsAt, nearestIn, swingOf, wrap } from "./reach";
import { Shelf } from "./shelf";
import { poseOf, type Sketch, sketchOf } from "./sketch";

export interface Design {
  linkage: Linkage;
  /** What the foot path and the figures are compared with. */
  original: Linkage;
  sketch: Sketch;
}

const RUNNING_DEG_PER_S = 75;

/** A leg that carries a preset's name is compared with that preset, and any other with itself. */
export function designOf(linkage: Linkage): Design {
  const original = Object.values(PRESETS).find(({ name }) => name === linkage.name) ?? linkage;
  return { linkage, original, sketch: sketchOf(original) };
}

export class Lab {
  readonly history: History<Design>;
  readonly linkage = computed(() => this.history.present.value.linkage);
  readonly original = computed(() => this.history.present.value.original);
  readonly fragment = computed(() => toFragment(this.linkage.value));
  readonly analysis = computed(() => analyse(this.linkage.value));
  readonly originalAnalysis = computed(() => analyse(this.original.value));
  readonly swing = computed(() => swingOf(this.analysis.value));
  readonly canTurn = computed(() => this.analysis.value.verdict === "turns" || !!this.swing.value);

  readonly shelf = new Shelf();
  readonly isRunning = signal(false);
  readonly legs = signal(12);
  readonly selectedBar = signal<string | null>(null);
  /** Why the last file or link could not be opened. */
  readonly problem = signal("");

  private readonly wantedDeg = signal(0);
  private way = 1;

  readonly crankDeg = computed(() => {
    if (!this.canTurn.value) return this.history.present.value.sketch.crankDeg;
    const swing = this.swing.value;
    return swing ? nearestIn(swing, this.wantedDeg.value) : wrap(this.wantedDeg.value);
  });

  readonly pose = computed(() =>
    poseOf(this.analysis.value.mechanism, this.crankDeg.value, this.history.present.value.sketch),
  );

  /** The jam that the crank is pressed against, if any. */
  readonly blockedBy = computed(() => {
    const swing = this.swing.value;
    if (this.crankDeg.value === swing?.to) return swing.ahead;
    return this.crankDeg.value === swing?.from ? swing.back : null;
  });

  constructor(first: Design) {
    this.history = new History(first);
  }

  open(design: Design): void {
    this.problem.value = "";
    this.history.change(design);
  }

  openLink(design: Design): void {
    this.shelf.makeRoom(this.history.present.value, design);
    this.open(design);
  }

  openShelved(design: Design): void {
    this.shelf.take(design, this.history.present.value);
    this.open(design);
  }

  /** For lengths, offsets, sides and the choice of foot. */
  adjust(linkage: Linkage, gesture: string | null = null): void {
    const design = this.history.present.value;
    const crankDeg = this.crankDeg.value;
    const isWhole = fitsAt(this.analysis.value.mechanism, crankDeg);
    const sketch = isWhole ? { crankDeg, pins: this.pose.value } : design.sketch;
    this.history.change({ ...design, linkage, sketch }, gesture);
  }

  /** For adding and removing parts. An edit that throws changes nothing. */
  rebuild(edit: (leg: Posed) => Posed): void {
    const crankDeg = this.crankDeg.value;
    const { linkage, pose } = edit({ linkage: this.linkage.value, pose: this.pose.value });
    this.wantedDeg.value = crankDeg;
    this.history.change({
      linkage,
      original: this.original.value,
      sketch: { crankDeg, pins: pose },
    });
  }

  /** Stops at a jam, however large the turn. */
  turn(byDeg: number): void {
    if (!this.canTurn.value) return;
    const swing = this.swing.value;
    const wanted = this.crankDeg.value + byDeg;
    this.wantedDeg.value = swing ? clamp(wanted, swing.from, swing.to) : wrap(wanted);
  }

  turnByHand(byDeg: number): void {
    this.isRunning.value = false;
    this.turn(byDeg);
  }

  /** A leg that jams rocks between its two jams. */
  run(seconds: number): void {
    const swing = this.swing.value;
    if (!swing || this.crankDeg.value === swing.from) this.way = 1;
    else if (this.crankDeg.value === swing.to) this.way = -1;
    this.turn(this.way * RUNNING_DEG_PER_S * seconds);
  }
}
