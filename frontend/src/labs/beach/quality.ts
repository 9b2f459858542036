/** How fine a picture is drawn, and when to settle for less. */

export const LEVELS = {
  best: { pixelRatio: 2, mirrorShare: 0.6, shadowPixels: 1024, isDetailed: true },
  good: { pixelRatio: 1, mirrorShare: 0.6, shadowPixels: 1024, isDetailed: true },
  plain: { pixelRatio: 1, mirrorShare: 0.5, shadowPixels: 512, isDetailed: false },
  fastest: { pixelRatio: 0.6, mirrorShare: 0.5, shadowPixels: 512, isDetailed: false },
};

export type Level = keyof typeof LEVELS;

const ORDER = Object.keys(LEVELS) as Level[];
const SLOW_FRAME_MS = 40;
const JUDGED_MS = 1500;
const FEWEST_FRAMES = 5;

export class Governor {
  level: Level;
  private frames: number[] = [];

  constructor(inSoftware: boolean) {
    this.level = inSoftware ? "fastest" : "best";
  }

  /** Steps down when most frames are slow, so that one hiccup changes nothing. */
  record(frameMs: number): void {
    this.frames.push(frameMs);
    const elapsed = this.frames.reduce((sum, frame) => sum + frame, 0);
    if (elapsed < JUDGED_MS || this.frames.length < FEWEST_FRAMES) return;
    const slow = this.frames.filter((frame) => frame > SLOW_FRAME_MS).length;
    if (slow > this.frames.length / 2)
      this.level = ORDER[ORDER.indexOf(this.level) + 1] ?? this.level;
    this.frames = [];
  }
}
