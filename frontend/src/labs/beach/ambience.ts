/** The sound of the beach, made from noise and oscillators. */

import { playTone } from "../shared/tones";
import { MAX_WIND, type Walk } from "./walk";

const VOLUME = 0.5;
const GLIDE_S = 0.15;
/** The same as the waves in the picture. */
const WAVE_SECONDS = 8;
const STEPS_PER_CREAK = 5;

/** Make one only when a person asks for sound. */
export class Ambience {
  private readonly context = new AudioContext();
  private readonly output = new GainNode(this.context, { gain: VOLUME });
  private readonly creaks = new BiquadFilterNode(this.context, {
    type: "bandpass",
    frequency: 950,
    Q: 5,
  });
  private readonly wind = this.hiss("bandpass", 2.2);
  private readonly surf = this.hiss("lowpass", 0.4);

  constructor() {
    this.creaks.connect(this.output).connect(this.context.destination);
  }

  setAudible(isAudible: boolean): void {
    // With no speakers it may refuse, and the beast walks on in silence.
    (isAudible ? this.context.resume() : this.context.suspend()).catch(() => {});
  }

  follow(walk: Walk, footfalls: number): void {
    const now = this.context.currentTime;
    const glide = (knob: AudioParam, value: number) => knob.setTargetAtTime(value, now, GLIDE_S);
    const strength = walk.wind / MAX_WIND;
    const surge = (0.5 + 0.5 * Math.sin((walk.time * 2 * Math.PI) / WAVE_SECONDS + 2.4)) ** 2;
    glide(this.wind.volume, 0.7 * strength ** 1.5);
    glide(this.wind.pitch, 220 + 620 * strength);
    glide(this.surf.volume, 0.1 + 0.22 * surge);
    glide(this.surf.pitch, 380 + 1300 * surge);
    if (!footfalls || this.context.state !== "running") return;
    const vary = 0.85 + 0.3 * Math.random();
    playTone(this.output, { hertz: 135 * vary, toHertz: 55, seconds: 0.13, volume: 0.4 }, now);
    if (walk.steps % STEPS_PER_CREAK >= footfalls) return;
    const creak = { hertz: 48 * vary, toHertz: 90 * vary, seconds: 0.7, volume: 0.8 };
    playTone(this.creaks, { ...creak, wave: "sawtooth" }, now);
  }

  dispose(): void {
    void this.context.close();
  }

  private hiss(type: BiquadFilterType, Q: number) {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({ length: sampleRate * 3, sampleRate });
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
    const filter = new BiquadFilterNode(this.context, { type, Q });
    const level = new GainNode(this.context, { gain: 0 });
    source.connect(filter).connect(level).connect(this.output);
    source.start();
    return { pitch: filter.frequency, volume: level.gain };
  }
}
