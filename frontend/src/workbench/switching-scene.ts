/** A rig's 3D scene, with its flat views in its place for as long as WebGL is missing. */

import "./switching-scene.css";
import type { Pose, PublicChallenge, Refusal, SensorReading, Stroke } from "../api/types";
import { element } from "../design/element";
import { t } from "../i18n";
import type { CreateScene, Moment, NoWebGl, Rig, RigScene } from "../rigs/rig";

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
  /** Null until it has been downloaded. The blocks work meanwhile. */
  private createSolid: CreateScene | null = null;
  private resting = 0;

  constructor(
    private readonly rig: Rig,
    private readonly host: HTMLElement,
    private challenge: PublicChallenge,
    /** The 3D scene's download waits for this, which it would hold up on a slow link. */
    private readonly after?: Promise<void>,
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
    this.host.removeAttribute("aria-busy");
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
    if (this.createSolid) this.openSolid(this.createSolid);
    else void this.fetchSolid();
    this.describe({ pose: rig.initialPose(challenge), events: [], playing: false });
  }

  private async fetchSolid(): Promise<void> {
    const { signal } = this.listening;
    this.host.setAttribute("aria-busy", "true");
    this.showNote("scene-loading", t("Loading the 3D view…"));
    await this.after;
    const create = await this.rig.loadScene().catch(console.warn);
    if (signal.aborted) return;
    this.host.removeAttribute("aria-busy");
    if (!create) {
      this.giveUp(t("The 3D view could not be downloaded. Everything else still works."));
      return;
    }
    this.createSolid = create;
    this.swap(() => this.openSolid(create));
  }

  private openSolid(create: CreateScene): void {
    const { host } = this;
    const { signal } = this.listening;
    host.replaceChildren();
    try {
      this.solid = create(host, this.challenge);
    } catch (error) {
      console.warn(error);
      this.giveUp(t("This browser cannot draw the 3D view. Everything else still works."));
      return;
    }
    this.solidParts = [...host.children];
    const canvas = host.querySelector("canvas");
    canvas?.addEventListener("webglcontextlost", () => this.flatten("lost"), { signal });
    canvas?.addEventListener("webglcontextrestored", () => this.restore(), { signal });
    host.append(this.description);
  }

  private giveUp(why: string): void {
    this.showNote("notice warning", why);
    void this.flatten("missing");
  }

  private showNote(className: string, textContent: string): void {
    this.solidParts = [element("p", { className, textContent })];
    this.host.replaceChildren(...this.solidParts, this.description);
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
