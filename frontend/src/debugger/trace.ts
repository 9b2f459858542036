import type { SensorReading, TraceMessage, TraceStep } from "../api/types";

/** A run's statements in the order in which it reached them. The last step is how it ended. */
export class Trace {
  readonly steps: readonly TraceStep[];
  readonly last: number;
  /** The sensors that the program reads, as Python writes them. */
  readonly calls: readonly string[];

  constructor(private readonly message: TraceMessage) {
    this.steps = message.steps;
    this.last = this.steps.length - 1;
    const readings = this.steps.flatMap((step) => step.readings ?? []);
    this.calls = [...new Set(readings.filter(isOfRig).map(({ call }) => call))];
  }

  get isCutShort(): boolean {
    return this.message.isCutShort;
  }

  at(index: number): TraceStep {
    return this.steps[index] as TraceStep;
  }

  commandsAt(index: number): number {
    return this.at(index).executedCommandCount;
  }

  /** The statement that gives the next command, once so many are done. */
  giverAfter(commands: number): number {
    const isGiver = (step: TraceStep, index: number) =>
      index < this.last && step.executedCommandCount <= commands;
    return Math.max(0, this.steps.findLastIndex(isGiver));
  }

  /** The first statement after `index` that matches, or else the end. */
  next(index: number, matches: (step: TraceStep) => boolean): number {
    const found = this.steps.findIndex((step, at) => at > index && matches(step));
    return found < 0 ? this.last : found;
  }

  valuesAt(index: number, kind: "variables" | "sensors"): Map<string, string> {
    const values = new Map<string, string>();
    for (const step of this.steps.slice(0, index + 1)) {
      for (const [name, value] of Object.entries(step[kind] ?? {})) {
        if (value === null) values.delete(name);
        else values.set(name, value);
      }
    }
    return values;
  }

  /** What has been read since the rig last moved, this statement's readings included. */
  readingsAt(index: number): SensorReading[] {
    const since = this.steps
      .slice(0, index + 1)
      .filter((step) => step.executedCommandCount === this.commandsAt(index));
    const readings = since.flatMap((step) => step.readings ?? []).filter(isOfRig);
    return [...new Map(readings.map((reading) => [reading.call, reading])).values()];
  }

  printedAt(index: number): string[] {
    return this.message.printed.slice(0, this.at(index).printedCount);
  }
}

function isOfRig({ sensor }: SensorReading): boolean {
  return sensor !== "order";
}
