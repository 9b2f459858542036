const SAMPLES_KEPT = 16;

/** The server's time, whatever this computer's own clock says. */
export class ServerClock {
  private offsets: number[] = [];

  constructor(private readonly elapsedMs: () => number = () => performance.now()) {}

  note(serverTime: number): void {
    this.offsets = [...this.offsets, serverTime - this.elapsedMs()].slice(-SAMPLES_KEPT);
  }

  /** For when the server's clock has been set. */
  forget(): void {
    this.offsets = [];
  }

  /** Every reading is old by its time on the way, so the one that is furthest ahead is the best. */
  now(): number {
    return this.elapsedMs() + Math.max(...this.offsets);
  }
}
