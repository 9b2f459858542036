/** What every rig's scene stands on: a canvas that is drawn only when something has changed. */

import { InstancedMesh, Mesh, type Object3D, Scene, WebGLRenderer } from "three";
import { t } from "../../i18n";
import type { NoWebGl } from "../rig";
import { Orbit, type View } from "./orbit";
import { isSoftwareWebGl, Quality } from "./quality";
import "./stage.css";

/** Moves something to where it is at `now`, in milliseconds. Returns whether it is still moving. */
export type Animation = (now: number) => boolean;

export interface StageOptions {
  /** What a screen reader says of the picture. The keys that move the camera are added. */
  label: string;
  view: View;
  background: string;
}

const SHARPEN_AFTER_MS = 300;

/** Frees the GPU's copies of everything under `root`. */
export function release(root: Object3D): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    object.geometry.dispose();
    object.material.dispose();
    if (object instanceof InstancedMesh) object.dispose();
  });
}

export class Stage {
  readonly scene = new Scene();
  readonly canvas = document.createElement("canvas");
  readonly orbit: Orbit;
  private readonly root = document.createElement("div");
  private readonly notice = document.createElement("p");
  private readonly renderer: WebGLRenderer | null;
  private readonly quality = new Quality(window.devicePixelRatio, isSoftwareWebGl());
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly animations: Animation[] = [];
  private stale = false;
  private disposed = false;
  private request = 0;
  private sharpening = 0;
  private drawnAt: number | null = null;
  private size = { width: 0, height: 0 };

  constructor(host: HTMLElement, { label, view, background }: StageOptions) {
    const keys = t("Arrow keys turn the view, plus and minus zoom, and Home puts it back.");
    this.root.className = "stage";
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", `${label} ${keys}`);
    this.notice.className = "notice warning";
    this.notice.setAttribute("role", "status");
    this.root.append(this.canvas);
    host.append(this.root);
    this.orbit = new Orbit(this.canvas, view, () => this.invalidate());
    this.renderer = this.openRenderer(background);
    this.resizes.observe(this.root);
  }

  /** False when the user asks for less motion, or the machine cannot keep up. */
  get playsEffects(): boolean {
    return !this.reducedMotion.matches && this.quality.allowsEffects;
  }

  /** Runs `animation` before every draw, and keeps drawing while it moves. */
  beforeDraw(animation: Animation): void {
    this.animations.push(animation);
  }

  /** Asks for one draw, however often it is called before the next frame. */
  invalidate(): void {
    if (this.disposed) return;
    this.stale = true;
    clearTimeout(this.sharpening);
    this.request ||= requestAnimationFrame(() => this.onFrame());
  }

  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    cancelAnimationFrame(this.request);
    clearTimeout(this.sharpening);
    this.resizes.disconnect();
    this.orbit.dispose();
    release(this.scene);
    this.renderer?.dispose();
    // Browsers allow only a few contexts, and would not free this one until it is collected.
    if (!this.renderer?.getContext().isContextLost()) this.renderer?.forceContextLoss();
    this.root.remove();
  }

  private openRenderer(background: string): WebGLRenderer | null {
    const antialias = this.quality.multisamples;
    const context = this.canvas.getContext("webgl2", { antialias, alpha: false });
    if (!context) {
      this.canvas.hidden = true;
      this.tell(t("This browser cannot show the 3D picture. Your blocks and scores still work."));
      this.canvas.dispatchEvent(new Event("nowebgl" satisfies NoWebGl, { bubbles: true }));
      return null;
    }
    const renderer = new WebGLRenderer({ canvas: this.canvas, context });
    renderer.setClearColor(background);
    this.canvas.addEventListener("webglcontextlost", () => {
      // Forgets the dead context's buffers; they are uploaded again if it comes back.
      release(this.scene);
      this.tell(t("The 3D picture has stopped. If it does not come back, reload the page."));
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      renderer.setClearColor(background);
      this.notice.remove();
      this.invalidate();
    });
    return renderer;
  }

  private tell(text: string): void {
    this.notice.textContent = text;
    this.root.append(this.notice);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    this.size = { width, height };
    if (!width || !height) return;
    this.orbit.setAspect(width / height);
    this.invalidate();
  }

  private onFrame(): void {
    const now = performance.now();
    if (this.drawnAt !== null) {
      if (now - this.drawnAt < this.quality.shortestFrameMs) {
        this.request = requestAnimationFrame(() => this.onFrame());
        return;
      }
      this.quality.record(now - this.drawnAt);
    }
    const { movingRatio, stillRatio } = this.quality;
    if (!this.stale) {
      this.request = 0;
      this.drawnAt = null;
      if (movingRatio === stillRatio) return;
      this.sharpening = window.setTimeout(() => this.draw(stillRatio), SHARPEN_AFTER_MS);
      return;
    }
    this.stale = this.animations.map((animation) => animation(now)).includes(true);
    this.draw(movingRatio);
    this.drawnAt = now;
    // The frame after a draw times it, and catches a change made in that same frame.
    this.request = requestAnimationFrame(() => this.onFrame());
  }

  private draw(ratio: number): void {
    const width = Math.round(this.size.width * ratio);
    const height = Math.round(this.size.height * ratio);
    if (!this.renderer || !width || !height) return;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    this.renderer.render(this.scene, this.orbit.camera);
  }
}
