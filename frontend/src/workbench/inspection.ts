import { signal } from "@preact/signals";
import type { Control, InspectionMessage, Program } from "../api/types";

const DEBOUNCE_MS = 250;

/** What the engine says of the program being edited, asked once the edits pause. */
export class Inspection {
  readonly latest = signal<InspectionMessage | null>(null);
  /** False from an edit or a change of selection until its answer comes. */
  readonly isCurrent = signal(false);
  private requestId = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (control: Control) => void) {}

  ask(program: Program, sourceBlockId: string | null): void {
    const requestId = ++this.requestId;
    this.isCurrent.value = false;
    this.cancel();
    this.timer = setTimeout(
      () => this.send({ type: "inspect", requestId, program, sourceBlockId }),
      DEBOUNCE_MS,
    );
  }

  take(message: InspectionMessage): void {
    if (message.requestId !== this.requestId) return;
    this.latest.value = message;
    this.isCurrent.value = true;
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
