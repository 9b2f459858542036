import { effect, signal } from "@preact/signals";
import { recall, remember } from "../../design/remembered";
import { playMusic } from "./music";
import { playTone, type Tone } from "./tones";

const EFFECTS_VOLUME = 0.22;
const MUSIC_VOLUME = 0.05;
// A touch counts as the person's consent to sound only when it ends.
const INTERACTIONS = ["pointerdown", "pointerup", "keydown"] as const;

/** A page's effects and music, silent until the first interaction. The labs share its settings. */
export class Sound {
  readonly isMuted = signal(recall("sound").isMuted === true);
  readonly hasMusic = signal(recall("sound").hasMusic !== false);
  private readonly context = signal<AudioContext | null>(null);
  private readonly isHidden = signal(document.hidden);
  private effects: GainNode | null = null;

  constructor() {
    effect(() => this.followSettings());
    for (const type of INTERACTIONS) addEventListener(type, () => this.wake(), { capture: true });
    document.addEventListener("visibilitychange", () => {
      this.isHidden.value = document.hidden;
    });
  }

  play(...tones: Tone[]): void {
    const output = this.effects;
    if (!output) return;
    for (const tone of tones) playTone(output, tone, output.context.currentTime);
  }

  toggle(setting: "isMuted" | "hasMusic"): void {
    this[setting].value = !this[setting].value;
    remember("sound", { isMuted: this.isMuted.value, hasMusic: this.hasMusic.value });
  }

  private wake(): void {
    if (typeof AudioContext === "undefined") return;
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.context.value ??= new AudioContext();
    // With no speakers it may refuse, and the lab carries on in silence.
    if (this.context.value.state === "suspended") this.context.value.resume().catch(() => {});
  }

  /** Connects what should be heard now, and returns how to cut it off. */
  private followSettings(): (() => void) | undefined {
    const context = this.context.value;
    if (!context || this.isMuted.value || this.isHidden.value) return undefined;
    const effects = new GainNode(context, { gain: EFFECTS_VOLUME });
    const music = new GainNode(context, { gain: MUSIC_VOLUME });
    effects.connect(context.destination);
    music.connect(context.destination);
    this.effects = effects;
    const stopMusic = this.hasMusic.value ? playMusic(music) : null;
    return () => {
      stopMusic?.();
      music.disconnect();
      effects.disconnect();
      this.effects = null;
    };
  }
}
