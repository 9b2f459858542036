/** Trades sharpness, then effects, for frame rate on a slow machine. */

const SLOW_FRAME_MS = 45;
const SAMPLE_SIZE = 9;

export class Quality {
  private readonly ratios: number[];
  private level = 0;
  private samples: number[] = [];

  constructor(devicePixelRatio: number) {
    const best = Math.min(devicePixelRatio, 2);
    this.ratios = [best, ...[1, 0.75, 0.55].filter((ratio) => ratio < best)];
  }

  /** For a picture at rest, which is drawn only once. */
  get stillRatio(): number {
    return this.ratios[0] ?? 1;
  }

  get movingRatio(): number {
    return this.ratios[this.level] ?? this.ratios.at(-1) ?? 1;
  }

  get allowsEffects(): boolean {
    return this.level < this.ratios.length;
  }

  /** Judges by the median, so that one hiccup changes nothing. */
  record(frameMs: number): void {
    this.samples.push(frameMs);
    if (this.samples.length < SAMPLE_SIZE) return;
    const slow = this.samples.filter((sample) => sample > SLOW_FRAME_MS).length;
    if (slow > SAMPLE_SIZE / 2 && this.allowsEffects) this.level += 1;
    this.samples = [];
  }
}
