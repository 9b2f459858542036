import type { Frame, Pose, RigEvent } from "../../api/types";

/** A run at one instant. `events` holds all since the run began. */
export type Sample = Omit<Frame, "events"> & { events: readonly RigEvent[] };

/** How many of the items, which are in time order, are not later than `atMs`. */
function countUntil(items: readonly { atMs: number }[], atMs: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.atMs ?? 0) <= atMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

function between(from: Pose, to: Pose, share: number): Pose {
  return Object.fromEntries(
    Object.entries(from).map(([name, value]) => [
      name,
      value + ((to[name] ?? value) - value) * share,
    ]),
  );
}

/** The frames of one run, readable at any instant. */
export class Track {
  private readonly frames: Frame[] = [];
  private readonly events: RigEvent[] = [];
  private happened: readonly RigEvent[] = [];

  /** `rest` stands in until the first frame comes. */
  constructor(private readonly rest: Frame) {}

  /** Of a whole recording, which always has its opening frame. */
  static of(frames: readonly Frame[]): Track {
    const track = new Track(frames[0] as Frame);
    track.add(frames);
    return track;
  }

  get endMs(): number {
    return this.frames.at(-1)?.atMs ?? 0;
  }

  add(frames: readonly Frame[]): void {
    for (const frame of frames) {
      this.frames.push(frame);
      for (const event of frame.events) this.events.push(event);
    }
  }

  /** The world just as so many commands are done, though later ones may share its instant. */
  sampleAfter(commands: number): Sample {
    const found = this.frames.findIndex((frame) => frame.executedCommandCount >= commands);
    const frames = found < 0 ? this.frames : this.frames.slice(0, found + 1);
    const count = frames.reduce((sum, frame) => sum + frame.events.length, 0);
    return { ...(frames.at(-1) ?? this.rest), events: this.firstEvents(count) };
  }

  timeAfter(commands: number): number {
    return this.frames.find((frame) => frame.executedCommandCount >= commands)?.atMs ?? this.endMs;
  }

  sample(atMs: number): Sample {
    const passed = countUntil(this.frames, atMs);
    const before = this.frames[passed - 1] ?? this.rest;
    const after = this.frames[passed];
    // At the end every event counts, even one that rounding put a hair after the last frame.
    const count = after ? countUntil(this.events, atMs) : this.events.length;
    const sample = { ...before, atMs, events: this.firstEvents(count) };
    if (!after || atMs <= before.atMs) return sample;
    const share = (atMs - before.atMs) / (after.atMs - before.atMs);
    return {
      ...sample,
      pose: between(before.pose, after.pose, share),
      sourceBlockId: after.sourceBlockId,
      line: after.line,
    };
  }

  private firstEvents(count: number): readonly RigEvent[] {
    if (count !== this.happened.length) this.happened = this.events.slice(0, count);
    return this.happened;
  }
}
