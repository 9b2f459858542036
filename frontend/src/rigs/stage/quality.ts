/** Trades sharpness, then effects, for frame rate on a slow machine. */

const SLOW_FRAME_MS = 45;
const SAMPLE_SIZE = 9;
const SOFTWARE_FRAME_MS = 60;

/** Whether WebGL runs on the processor. Asked of a spare canvas, as smoothing is chosen up front. */
export function isSoftwareWebGl(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2", { antialias: false });
  if (!gl) return false;
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

export class Quality {
  /** Multisampling doubles a software frame's cost, so there only still pictures are smoothed. */
  readonly multisamples: boolean;
  /** Pixels per CSS pixel for a picture at rest, which is drawn only once. */
  readonly stillRatio: number;
  /** Software drawing rests between frames, to leave the processor time for the editor. */
  readonly shortestFrameMs: number;
  private readonly ratios: number[];
  private level = 0;
  private samples: number[] = [];

  constructor(devicePixelRatio: number, inSoftware: boolean) {
    const best = Math.min(devicePixelRatio, inSoftware ? 1 : 2);
    this.ratios = [best, ...[1, 0.7].filter((ratio) => ratio < best)];
    this.multisamples = !inSoftware;
    this.stillRatio = inSoftware ? 2 : best;
    this.shortestFrameMs = inSoftware ? SOFTWARE_FRAME_MS : 0;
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
    const limit = SLOW_FRAME_MS + this.shortestFrameMs;
    const slow = this.samples.filter((sample) => sample > limit).length;
    if (slow > SAMPLE_SIZE / 2 && this.allowsEffects) this.level += 1;
    this.samples = [];
  }
}
