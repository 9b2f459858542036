import { effect } from "@preact/signals";
import type { Sound } from "../shared/sound";
import { hertzOf, type Tone } from "../shared/tones";
import type { LabState } from "./state";

export const GRAB: Tone = { hertz: 330, toHertz: 520, seconds: 0.09, volume: 0.7 };
export const DROP: Tone = { hertz: 440, toHertz: 260, seconds: 0.11, volume: 0.6 };
export const FANFARE: Tone[] = [72, 76, 79, 84].map((note, index) => ({
  hertz: hertzOf(note),
  seconds: 0.45,
  delay: 0.25 + index * 0.09,
  volume: 0.6,
}));

const BEEP: Tone = { hertz: 620, seconds: 0.14, wave: "square", volume: 0.3 };
const ON_BECOMING: Record<LabState["verdict"]["value"], Tone[]> = {
  balanced: [{ hertz: 523, toHertz: 784, seconds: 0.2, volume: 0.5 }],
  slack: [{ hertz: 260, toHertz: 110, seconds: 0.35, wave: "triangle" }],
  overload: [BEEP, { ...BEEP, delay: 0.16 }],
  "cannot-balance": [{ hertz: 220, toHertz: 55, seconds: 0.6, wave: "sawtooth", volume: 0.5 }],
};
const SCALE = [55, 57, 60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84];
const MIN_GAP_MS = 70;

/** Sounds each new verdict, and plucks the tightest cord: the tighter, the higher. */
export function followWithSound(lab: LabState, sound: Sound): void {
  let heard: { verdict: string; note: number } | null = null;
  let playedAt = 0;
  effect(() => {
    const verdict = lab.verdict.value;
    const strain = Math.min(1, Math.max(...lab.cords.value.map((cord) => cord.share)));
    const note = SCALE[Math.round(strain * (SCALE.length - 1))] ?? 0;
    if (heard && verdict !== heard.verdict) {
      sound.play(...ON_BECOMING[verdict]);
    } else if (heard && note !== heard.note && performance.now() - playedAt > MIN_GAP_MS) {
      sound.play({ hertz: hertzOf(note), seconds: 0.25, wave: "triangle", volume: 0.55 });
      playedAt = performance.now();
    }
    heard = { verdict, note };
  });
}
