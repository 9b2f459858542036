import { Group, Scene, WebGLRenderer } from "three";
import { release } from "../../../rigs/stage/stage";
import { LEVELS, type Level } from "../quality";
import type { Walk } from "../walk";
import { Air, PERIOD } from "./air";
import { Body } from "./body";
import { TrackingCamera } from "./camera";
import { Casts } from "./casts";
import { Driftwood } from "./driftwood";
import { buildShore } from "./shore";
import { Tracks } from "./tracks";

/** Draws a walk. It has no clock: every picture is asked for. */
export class BeachScene {
  readonly camera: TrackingCamera;
  private readonly air = new Air();
  readonly tracks = new Tracks(this.air);
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly standing = new Group();
  private readonly casts = new Casts();
  private readonly driftwood = new Driftwood(this.air);
  private readonly body: Body;
  private isDetailed = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly walk: Walk,
    onSteered: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.info.autoReset = false;
    this.camera = new TrackingCamera(canvas, onSteered);
    this.body = new Body(this.air, walk.beast);
    this.standing.add(this.body, this.driftwood.mesh);
    this.scene.add(this.standing, ...buildShore(this.air, this.casts), ...this.tracks.parts);
    // Shaders move most things, so three.js cannot tell what is in view.
    this.scene.traverse((part) => {
      part.frustumCulled = false;
    });
  }

  /** Returns the number of draw calls, those for shadow and reflection included. */
  draw(level: Level): number {
    this.fit(level);
    const { uniforms } = this.air;
    uniforms.uTime.value = this.walk.time;
    uniforms.uTravel.value = this.walk.distance % PERIOD;
    uniforms.uWind.value = this.walk.wind;
    uniforms.uBlown.value = this.walk.blown;
    this.body.pose(this.walk.shaft);
    this.driftwood.update(this.walk.distance);

    this.renderer.info.reset();
    this.renderer.setClearColor(0, 0);
    uniforms.uOffscreen.value = true;
    this.casts.draw(this.renderer, this.standing, this.camera);
    uniforms.uOffscreen.value = false;
    this.renderer.render(this.scene, this.camera);
    return this.renderer.info.render.calls;
  }

  dispose(): void {
    this.camera.release();
    release(this.scene);
    this.casts.dispose();
    this.air.dispose();
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private fit(level: Level): void {
    const { pixelRatio, mirrorShare, shadowPixels, isDetailed } = LEVELS[level];
    const ratio = Math.min(pixelRatio, Math.max(1, devicePixelRatio));
    const width = Math.max(1, Math.round(this.canvas.clientWidth * ratio));
    const height = Math.max(1, Math.round(this.canvas.clientHeight * ratio));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    this.camera.fit(width / height);
    this.casts.resize(width * mirrorShare, height * mirrorShare, shadowPixels);
    if (isDetailed !== this.isDetailed) this.air.setDetailed(isDetailed);
    this.isDetailed = isDetailed;
  }
}
