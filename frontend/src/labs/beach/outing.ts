/** One visit to the beach: runs the walk against the clock, and draws and sounds it. */

import { effect, signal } from "@preact/signals";
import { isSoftwareWebGl } from "../../rigs/stage/quality";
import { Ambience } from "./ambience";
import type { Beast } from "./beast";
import { Governor, type Level } from "./quality";
import { BeachScene } from "./scene";
import { recallSettings, rememberSettings, type Settings } from "./settings";
import { Walk, windAt } from "./walk";

const LONGEST_FRAME_S = 0.5;
const READINGS_EVERY_S = 0.25;

export type Readings = Pick<Walk, "wind" | "rotorTurnsPerMinute" | "pace" | "distance" | "steps">;

export class Outing {
  readonly settings = signal(recallSettings());
  readonly isPaused = signal(matchMedia("(prefers-reduced-motion: reduce)").matches);
  readonly isTracking = signal(true);
  readonly hasSound = signal(false);
  readonly picture = signal<"shown" | "unavailable" | "lost">("shown");
  readonly readings = signal<Readings>({
    wind: 0,
    rotorTurnsPerMinute: 0,
    pace: 0,
    distance: 0,
    steps: 0,
  });
  private readonly isHidden = signal(document.hidden);
  private readonly governor = new Governor(isSoftwareWebGl());
  private readonly listening = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.askForFrame());
  private readonly walk: Walk;
  private readonly scene: BeachScene | null = null;
  private readonly stopWatching: () => void;
  private ambience: Ambience | null = null;
  private request = 0;
  private movedAt: number | null = null;
  private readAt = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    beast: Beast,
  ) {
    this.walk = new Walk(beast);
    const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
    if (context) this.scene = new BeachScene(canvas, context, this.walk, () => this.steered());
    else this.picture.value = "unavailable";
    const on = (target: EventTarget, type: string, listener: () => void) =>
      target.addEventListener(type, listener, { signal: this.listening.signal });
    on(document, "visibilitychange", () => {
      this.isHidden.value = document.hidden;
    });
    on(canvas, "webglcontextlost", () => {
      this.picture.value = "lost";
    });
    on(canvas, "webglcontextrestored", () => {
      this.picture.value = "shown";
    });
    this.resizes.observe(canvas);
    this.stopWatching = effect(() => this.followControls());
  }

  change(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    rememberSettings(this.settings.value);
  }

  toggleSound(): void {
    this.ambience ??= new Ambience();
    this.hasSound.value = !this.hasSound.value;
  }

  /** A PNG of this moment, at the best quality whatever the screen shows. */
  snapshot(): Promise<Blob | null> {
    this.scene?.draw("best");
    // The canvas is copied at once, before the browser clears it.
    const blob = new Promise<Blob | null>((resolve) => this.canvas.toBlob(resolve, "image/png"));
    this.askForFrame();
    return blob;
  }

  dispose(): void {
    this.stopWatching();
    this.listening.abort();
    this.resizes.disconnect();
    cancelAnimationFrame(this.request);
    this.scene?.dispose();
    this.ambience?.dispose();
  }

  private get isMoving(): boolean {
    return !this.isPaused.value && !this.isHidden.value;
  }

  private get level(): Level {
    const { picture } = this.settings.value;
    return picture === "auto" ? this.governor.level : picture;
  }

  private followControls(): void {
    const { isMoving } = this;
    const isAudible = this.hasSound.value && isMoving;
    this.ambience?.setAudible(isAudible);
    if (!isMoving) this.movedAt = null;
    this.walk.wind = windAt(this.settings.value, this.walk.time);
    this.read();
    if (this.isTracking.value) this.scene?.camera.tour(this.walk.time);
    if (!this.isHidden.value && this.picture.value !== "lost") this.askForFrame();
  }

  private steered(): void {
    this.isTracking.value = false;
    this.askForFrame();
  }

  private askForFrame(): void {
    this.request ||= requestAnimationFrame((now) => this.onFrame(now));
  }

  private onFrame(now: number): void {
    this.request = 0;
    if (this.isHidden.value) return;
    if (this.isMoving) {
      if (this.movedAt !== null) this.move(now - this.movedAt);
      this.movedAt = now;
      this.askForFrame();
    }
    if (!this.scene || this.picture.value !== "shown") return;
    const { level } = this;
    Object.assign(this.canvas.dataset, { drawCalls: this.scene.draw(level), quality: level });
  }

  private move(elapsedMs: number): void {
    const settings = this.settings.value;
    if (settings.picture === "auto") this.governor.record(elapsedMs);
    const footfalls = this.walk.advance(Math.min(elapsedMs / 1000, LONGEST_FRAME_S), settings);
    for (const footfall of footfalls) this.scene?.tracks.add(footfall);
    if (this.hasSound.value) this.ambience?.follow(this.walk, footfalls.length);
    if (this.isTracking.value) this.scene?.camera.tour(this.walk.time);
    if (this.walk.time - this.readAt >= READINGS_EVERY_S) this.read();
  }

  private read(): void {
    const { wind, rotorTurnsPerMinute, pace, distance, steps, time } = this.walk;
    this.readings.value = { wind, rotorTurnsPerMinute, pace, distance, steps };
    this.readAt = time;
  }
}
