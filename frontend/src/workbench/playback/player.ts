import { batch, signal } from "@preact/signals";
import type { Frame, Pose } from "../../api/types";
import { type Sample, Track } from "./track";

/** Streamed frames are shown this late, so that one held up by the network causes no stutter. */
const BUFFER_MS = 120;
const LONGEST_LAG_MS = 600;

/** Where to be after `elapsedMs` of following a stream: a backlog is worked off, not kept. */
export function followStream(
  atMs: number,
  endMs: number,
  elapsedMs: number,
  speed: number,
): number {
  const lagMs = (endMs - atMs) / speed;
  const haste = Math.max(1, lagMs / LONGEST_LAG_MS) ** 2;
  return Math.min(endMs, atMs + elapsedMs * speed * haste);
}

/** Moves through a run's frames. It asks for animation frames only while it moves. */
export class Player {
  readonly moment;
  readonly endMs = signal(0);
  readonly isMoving = signal(false);
  readonly speed = signal(1);
  private readonly rest: Frame;
  private track: Track;
  private request = 0;

  constructor(pose: Pose, completion: number) {
    this.rest = {
      atMs: 0,
      pose,
      sourceBlockId: null,
      executedCommandCount: 0,
      completion,
      events: [],
    };
    this.track = new Track(this.rest);
    this.moment = signal<Sample & { playing: boolean }>({ ...this.rest, playing: false });
  }

  add(frames: readonly Frame[], { fresh, animate }: { fresh: boolean; animate: boolean }): void {
    batch(() => {
      if (fresh) this.track = new Track(this.rest);
      this.track.add(frames);
      this.endMs.value = this.track.endMs;
      if (fresh) this.seek(0);
      // A hidden tab gets no animation frames.
      if (!animate || document.hidden) this.seek(this.track.endMs);
      else if (this.isMoving.peek()) return;
      else if (this.atMs === this.track.endMs) this.show(this.atMs, true);
      else this.move(BUFFER_MS, followStream);
    });
  }

  seek(atMs: number): void {
    batch(() => {
      this.halt();
      this.show(Math.max(0, Math.min(atMs, this.track.endMs)), false);
    });
  }

  /** Goes to where so many commands are done. */
  seekCommand(commands: number): void {
    batch(() => {
      this.halt();
      this.moment.value = { ...this.track.sampleAfter(commands), playing: false };
    });
  }

  timeAfter(commands: number): number {
    return this.track.timeAfter(commands);
  }

  /** Plays the frames at hand from here, or from the start when already at the end. */
  play(): void {
    this.seek(this.atMs < this.track.endMs ? this.atMs : 0);
    this.move(0, (atMs, endMs, elapsedMs, speed) => Math.min(endMs, atMs + elapsedMs * speed));
  }

  /** The world after the last frame, wherever the player is. */
  ending(): Sample {
    return this.track.sample(this.track.endMs);
  }

  halt(): void {
    cancelAnimationFrame(this.request);
    this.isMoving.value = false;
  }

  private get atMs(): number {
    return this.moment.peek().atMs;
  }

  private show(atMs: number, playing: boolean): void {
    this.moment.value = { ...this.track.sample(atMs), playing };
  }

  private move(waitMs: number, advance: typeof followStream): void {
    let last = performance.now() + waitMs;
    const tick = (now: number): void => {
      this.request = requestAnimationFrame(tick);
      if (now <= last) return;
      const atMs = advance(this.atMs, this.track.endMs, now - last, this.speed.peek());
      last = now;
      batch(() => {
        this.show(atMs, true);
        if (atMs >= this.track.endMs) this.halt();
      });
    };
    this.request = requestAnimationFrame(tick);
    this.isMoving.value = true;
  }
}
