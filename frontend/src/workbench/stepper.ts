import type { ReadonlySignal } from "@preact/signals";
import type { AnyProgram } from "../api/types";

/** Takes over Run, Step, Test and Resume, to go by statements instead of by commands. */
export interface Stepper {
  /** The statement that the run is at, if it is known. */
  readonly blockId: ReadonlySignal<string | null>;
  /** Always from the beginning. */
  start(type: "run" | "step" | "test", program: AnyProgram): void;
  /** False if this run has no further to go. */
  stepForward(): boolean;
  resume(): void;
}
