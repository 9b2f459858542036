import { batch, computed, signal } from "@preact/signals";
import type { AnyProgram, TraceMessage, TraceStep } from "../api/types";
import type { Run } from "../workbench/playback/run";
import type { Stepper } from "../workbench/stepper";
import { Trace } from "./trace";

interface Stops {
  readonly areAny: boolean;
  has(step: TraceStep): boolean;
}

/**
 * A place in a run's trace. The engine plays and pauses by commands; the statements between two
 * commands take no time, so they are stepped through here.
 */
export class Stepping implements Stepper {
  private readonly latest = signal<Trace | null>(null);
  /** The step to stay on, once the rig has got there. */
  private readonly goal = signal<number | null>(null);
  private asked: "run" | "step" | "test" = "test";

  readonly trace = computed(() => (this.run.state.value === "idle" ? null : this.latest.value));
  private readonly commands = computed(() => this.run.player.moment.value.executedCommandCount);
  private readonly isAtEnd = computed(() => {
    const { player, result } = this.run;
    return result.value !== null && player.moment.value.atMs >= player.endMs.value;
  });
  readonly index = computed(() => {
    const trace = this.trace.value;
    if (!trace) return 0;
    const reached = this.isAtEnd.value ? trace.last : trace.giverAfter(this.commands.value);
    return Math.min(reached, this.goal.value ?? reached);
  });
  /** Null without a run, and in the part of a long run that was not traced. */
  readonly step = computed(() => {
    const step = this.trace.value?.at(this.index.value);
    const isLeftBehind = step && step.executedCommandCount < this.commands.value;
    return (this.trace.value?.isCutShort && isLeftBehind ? null : step) ?? null;
  });
  readonly blockId = computed(() => this.step.value?.sourceBlockId ?? null);

  constructor(
    private readonly run: Run,
    private readonly stops: Stops,
  ) {}

  start(type: "run" | "step" | "test", program: AnyProgram): void {
    this.asked = type;
    // Where to pause is known only from the trace, which comes with the first frames.
    const waits = type === "step" || (type === "run" && this.stops.areAny);
    const control = { program: { ...program }, trace: true };
    this.run.send(waits ? { type: "run", until: 0, ...control } : { type, ...control });
  }

  take(message: TraceMessage): void {
    const trace = new Trace(message);
    const waits = this.run.until === 0;
    batch(() => {
      this.latest.value = trace;
      this.goal.value = waits ? 0 : null;
    });
    if (!waits || this.asked !== "run" || this.stops.has(trace.at(0))) return;
    this.playTo(trace, this.stopAfter(trace, 0));
  }

  resume(): void {
    const trace = this.trace.peek();
    this.asked = "run";
    if (trace) this.goTo(trace, this.stopAfter(trace, this.index.peek()));
    else this.run.send({ type: "resume" });
  }

  /** A run that is playing heeds breakpoints as they now stand. */
  stopsChanged(): void {
    const trace = this.trace.peek();
    if (!trace || this.asked !== "run" || this.run.state.peek() !== "running") return;
    const target = this.stopAfter(trace, this.index.peek());
    if (target !== (this.goal.peek() ?? trace.last)) this.playTo(trace, target);
  }

  ended(): void {
    this.goal.value = null;
  }

  stepForward(): boolean {
    const [trace, next] = [this.trace.peek(), this.index.peek() + 1];
    if (!trace || next > trace.last) return false;
    if (!this.hasPlayed(trace, next) && !this.run.isActive.peek()) return false;
    this.asked = "step";
    this.goTo(trace, next);
    return true;
  }

  /** Looks at a step that has been played. A fraction is that share of the way through its move. */
  seek(place: number): void {
    const { player } = this.run;
    const trace = this.trace.peek();
    if (!trace || this.run.state.peek() === "running") return;
    let index = Math.max(0, Math.min(Math.floor(place), trace.last));
    while (index > 0 && !this.hasPlayed(trace, index)) index--;
    const [from, to] = this.timesOf(trace, index);
    batch(() => {
      this.goal.value = index;
      if (index === trace.last) player.seek(Number.POSITIVE_INFINITY);
      else if (place > index && place < index + 1 && to > from) {
        player.seek(from + (to - from) * (place - index));
      } else player.seekCommand(trace.commandsAt(index));
    });
  }

  /** As `seek` takes it. */
  place(): number {
    const [trace, index] = [this.trace.value, this.index.value];
    const [from, to] = trace ? this.timesOf(trace, index) : [0, 0];
    return index + (to > from ? (this.run.player.moment.value.atMs - from) / (to - from) : 0);
  }

  private stopAfter(trace: Trace, index: number): number {
    return trace.next(index, (step) => this.stops.has(step));
  }

  private goTo(trace: Trace, index: number): void {
    if (this.hasPlayed(trace, index)) this.seek(index);
    else this.playTo(trace, index);
  }

  private playTo(trace: Trace, index: number): void {
    const isEnd = index === trace.last;
    this.goal.value = isEnd ? null : index;
    // One command more than there are lets the run end.
    this.run.send({ type: "resume", until: trace.commandsAt(index) + (isEnd ? 1 : 0) });
  }

  private hasPlayed(trace: Trace, index: number): boolean {
    if (index === trace.last) return this.run.result.peek() !== null;
    return trace.commandsAt(index) <= this.run.player.ending().executedCommandCount;
  }

  /** When a step starts and ends, as far as that has been played. */
  private timesOf(trace: Trace, index: number): [number, number] {
    const { player } = this.run;
    const timeOf = (at: number) =>
      at === trace.last ? player.endMs.peek() : player.timeAfter(trace.commandsAt(at));
    const isWhole = index < trace.last && this.hasPlayed(trace, index + 1);
    return [timeOf(index), timeOf(isWhole ? index + 1 : index)];
  }
}
