/** A music box: four chords go round, and a tune is picked afresh from each chord's notes. */
import { hertzOf, playTone, type Tone } from "./tones";

const BEAT_S = 0.34;
const BEATS_PER_BAR = 8;
const LOOK_AHEAD_S = 0.6;
// MIDI notes, the bass first: C, A minor, F and G.
const CHORDS = [
  [48, 64, 67, 72, 74, 76],
  [45, 64, 69, 72, 76, 79],
  [41, 65, 69, 72, 74, 77],
  [43, 62, 67, 71, 74, 79],
];

function tonesOn(beat: number): Tone[] {
  const [bass = 48, ...notes] = CHORDS[Math.floor(beat / BEATS_PER_BAR) % CHORDS.length] ?? [];
  const tones: Tone[] = [];
  if (beat % 4 === 0) tones.push({ hertz: hertzOf(bass), seconds: 2.2, wave: "triangle" });
  if (beat % 2 === 0 || Math.random() < 0.45) {
    const note = notes[Math.floor(Math.random() * notes.length)] ?? bass;
    tones.push({ hertz: hertzOf(note), seconds: 1.3, volume: 0.6 });
  }
  return tones;
}

/** Plays until the returned function is called. */
export function playMusic(output: AudioNode): () => void {
  let beat = 0;
  let due = 0;
  function schedule(): void {
    const now = output.context.currentTime;
    // Beats missed while the page was busy are not made up for.
    due = Math.max(due, now);
    for (; due < now + LOOK_AHEAD_S; due += BEAT_S) {
      for (const tone of tonesOn(beat++)) playTone(output, tone, due);
    }
  }
  schedule();
  const timer = setInterval(schedule, 200);
  return () => clearInterval(timer);
}
