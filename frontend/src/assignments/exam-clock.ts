/** A test's clock, in the strip above the workbench. Only the server says that time is up. */

import { workChanges } from "../wall/desk";
import type { Workbench } from "../workbench";

const ASK_EVERY_MS = 20_000;
const ASK_AT_ZERO_EVERY_MS = 2000;
const LAST_MINUTE_S = 60;

function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class ExamClock {
  private endsAt = 0;
  private askedAt = Date.now();

  /** `refresh` asks the server for the strip, which then comes to `read`. */
  constructor(
    bench: Workbench,
    private readonly trail: HTMLElement,
    private readonly refresh: () => Promise<void>,
  ) {
    this.read(trail);
    const ticking = setInterval(() => this.tick(), 250);
    bench.onDispose(
      () => clearInterval(ticking),
      workChanges.subscribe((count) => {
        if (count > 0) void refresh();
      }),
    );
  }

  read(strip: ParentNode): void {
    const leftMs = strip.querySelector<HTMLElement>("[data-left-ms]")?.dataset.leftMs;
    if (leftMs === undefined) {
      location.reload();
      return;
    }
    // The wall clock goes on while a laptop sleeps, and only its differences are used.
    this.endsAt = Date.now() + Number(leftMs);
    this.tick();
  }

  private tick(): void {
    const now = Date.now();
    const seconds = Math.max(0, Math.ceil((this.endsAt - now) / 1000));
    const face = this.trail.querySelector(".exam-clock");
    if (face && face.textContent !== clockFace(seconds)) face.textContent = clockFace(seconds);
    face?.classList.toggle("ending", seconds <= LAST_MINUTE_S);
    if (Math.abs(now - this.askedAt) >= (seconds > 0 ? ASK_EVERY_MS : ASK_AT_ZERO_EVERY_MS)) {
      this.askedAt = now;
      void this.refresh();
    }
  }
}
