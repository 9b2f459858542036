export interface Tone {
  hertz: number;
  seconds: number;
  /** The pitch to slide to. */
  toHertz?: number;
  wave?: OscillatorType;
  /** 0 to 1. */
  volume?: number;
  /** Seconds before it starts. */
  delay?: number;
}

const ATTACK_S = 0.008;
const SILENCE = 0.001;

/** A struck note that dies away, starting at `time` on the output's clock. */
export function playTone(output: AudioNode, tone: Tone, time: number): void {
  const start = time + (tone.delay ?? 0);
  const end = start + tone.seconds;
  const oscillator = new OscillatorNode(output.context, { type: tone.wave ?? "sine" });
  oscillator.frequency.setValueAtTime(tone.hertz, start);
  if (tone.toHertz) oscillator.frequency.exponentialRampToValueAtTime(tone.toHertz, end);
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.volume ?? 1, start + ATTACK_S);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(output);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(end);
}

export function hertzOf(midiNote: number): number {
  return 440 * 2 ** ((midiNote - 69) / 12);
}
