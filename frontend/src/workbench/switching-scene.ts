/** A rig's 3D scene, with its flat views in its place for as long as WebGL is missing. */

import type { Pose, PublicChallenge, Refusal, SensorReading, Stroke } from "../api/types";
import { t } from "../i18n";
import type { Moment, NoWebGl, Rig, RigScene } from "../rigs/rig";

/** The description waits until the scene has been still for this long. */
const REST_MS = 300;

export class SwitchingScene implements RigScene {
  private solid: RigScene | null = null;
  private flat: RigScene | null = null;
  /** The 3D scene's elements, or a note in their place. They leave the page while it is flat. */
  private solidParts: Element[] = [];
  private readonly description = document.createElement("p");
  /** The latest call of each kind, for the scene that takes over. */
  private readonly calls = new Map<string, (scene: RigScene) => void>();
  private listening = new AbortController();
  private hasWebGl = true;
  private resting = 0;

  constructor(
    private readonly rig: Rig,
    private readonly host: HTMLElement,
    private challenge: PublicChallenge,
  ) {
    this.description.className = "visually-hidden scene-description";
    this.open();
  }

  /** A rig's scene is built for one world, so another world gets a new one. */
  showWorld(challenge: PublicChallenge): void {
    if (challenge === this.challenge) return;
    this.challenge = challenge;
    this.swap(() => {
      this.dispose();
      this.open();
    });
  }

  show(moment: Moment): void {
    this.tell("moment", (scene) => scene.show(moment));
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => this.describe(moment), REST_MS);
  }

  showGhost(pose: Pose | null): void {
    this.tell("ghost", (scene) => scene.showGhost(pose));
  }

  showStrokes(strokes: readonly Stroke[]): void {
    this.tell("strokes", (scene) => scene.showStrokes(strokes));
  }

  showRefusal(refusal: Refusal | null): void {
    this.tell("refusal", (scene) => scene.showRefusal(refusal));
  }

  showReadings(readings: readonly SensorReading[]): void {
    this.tell("readings", (scene) => scene.showReadings(readings));
  }

  showTarget(on: boolean): void {
    this.tell("target", (scene) => scene.showTarget(on));
  }

  celebrate(stars: number): void {
    this.current?.celebrate(stars);
  }

  resetView(): void {
    this.current?.resetView();
  }

  dispose(): void {
    this.listening.abort();
    clearTimeout(this.resting);
    this.flat?.dispose();
    this.solid?.dispose();
    this.flat = null;
    this.solid = null;
    for (const part of [...this.solidParts, this.description]) part.remove();
  }

  private get current(): RigScene | null {
    return this.flat ?? this.solid;
  }

  private tell(kind: string, call: (scene: RigScene) => void): void {
    this.calls.set(kind, call);
    if (this.current) call(this.current);
  }

  private describe(moment: Moment): void {
    const words = this.rig.describeScene(this.challenge, moment);
    if (this.description.textContent !== words) this.description.textContent = words;
  }

  private open(): void {
    const { host, rig, challenge } = this;
    this.listening = new AbortController();
    this.hasWebGl = true;
    const { signal } = this.listening;
    host.addEventListener("nowebgl" satisfies NoWebGl, () => this.flatten("missing"), { signal });
    this.openSolid();
    this.solidParts = [...host.children];
    const canvas = host.querySelector("canvas");
    canvas?.addEventListener("webglcontextlost", () => this.flatten("lost"), { signal });
    canvas?.addEventListener("webglcontextrestored", () => this.restore(), { signal });
    host.append(this.description);
    this.describe({ pose: rig.initialPose(challenge), events: [], playing: false });
  }

  private openSolid(): void {
    try {
      this.solid = this.rig.createScene(this.host, this.challenge);
    } catch (error) {
      console.warn(error);
      const note = document.createElement("p");
      note.className = "notice warning";
      note.textContent = t("This browser cannot draw the 3D view. Everything else still works.");
      this.host.replaceChildren(note);
      this.flatten("missing");
    }
  }

  /** Until the flat views have loaded, the 3D scene's own notice stands. */
  private async flatten(webGl: "lost" | "missing"): Promise<void> {
    this.hasWebGl = false;
    const { signal } = this.listening;
    const create = await this.rig.loadFlatScene?.().catch(console.warn);
    if (!create || signal.aborted || this.flat || this.hasWebGl) return;
    this.swap(() => {
      for (const part of this.solidParts) part.remove();
      this.flat = create(this.host, this.challenge);
    });
    if (webGl === "lost") return;
    this.solid?.dispose();
    this.solid = null;
  }

  private restore(): void {
    this.hasWebGl = true;
    if (!this.flat) return;
    this.swap(() => {
      this.flat?.dispose();
      this.flat = null;
      this.host.prepend(...this.solidParts);
    });
  }

  private swap(change: () => void): void {
    const hadFocus = this.host.contains(document.activeElement);
    change();
    const { current } = this;
    for (const call of this.calls.values()) if (current) call(current);
    if (hadFocus) this.host.querySelector<HTMLElement>("button, [tabindex]")?.focus();
  }
}
