import { signal } from "@preact/signals";
import { recall, remember } from "../design/remembered";

/** In percent of the workbench. `pair` is the program's pane while it shows both its faces. */
export const PANE_RANGES = {
  program: { min: 20, max: 65 },
  pair: { min: 30, max: 65 },
  results: { min: 15, max: 35 },
  log: { min: 6, max: 50 },
};

export type PaneName = keyof typeof PANE_RANGES;
type Sizes = Partial<Record<PaneName, number>>;

const SETTING = "panes";

function clamped(name: PaneName, percent: number): number {
  const { min, max } = PANE_RANGES[name];
  return Math.min(max, Math.max(min, Math.round(percent * 10) / 10));
}

function recallSizes(): Sizes {
  const sizes: Sizes = {};
  const stored = recall(SETTING);
  for (const name of Object.keys(PANE_RANGES) as PaneName[]) {
    const size = stored[name];
    if (typeof size === "number") sizes[name] = clamped(name, size);
  }
  return sizes;
}

/** How the screen is shared out. */
export class Panes {
  /** Those that were chosen on this computer. The stylesheet sizes the rest. */
  readonly sizes = signal(recallSizes());
  /** Whether the scene and the controls have the whole window. */
  readonly isFullScreen = signal(false);
  /** Whether the panels are behind tabs, as the stylesheets have them. */
  readonly isNarrow = signal(false);

  /** Null goes back to the usual size. */
  resize(name: PaneName, percent: number | null): void {
    const size = percent === null ? undefined : clamped(name, percent);
    this.sizes.value = { ...this.sizes.peek(), [name]: size };
    remember(SETTING, this.sizes.peek());
  }

  /** Takes the browser's own bars away too, where it allows that: an iPhone does not. */
  setFullScreen(on: boolean): void {
    this.isFullScreen.value = on;
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  /** Returns a function that stops listening. */
  listen(): () => void {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    const leaveIf = (isAsked: boolean): void => {
      if (isAsked && this.isFullScreen.peek()) this.setFullScreen(false);
    };
    const narrow = matchMedia("(max-width: 899.98px)");
    const measure = (): void => {
      this.isNarrow.value = narrow.matches;
    };
    measure();
    narrow.addEventListener("change", measure, options);
    addEventListener("keydown", ({ key }) => leaveIf(key === "Escape"), options);
    addEventListener("fullscreenchange", () => leaveIf(!document.fullscreenElement), options);
    return () => {
      listeners.abort();
      leaveIf(true);
    };
  }
}
