import { signal } from "@preact/signals";
import type { AnyProgram, Control, InspectionMessage } from "../api/types";

const DEBOUNCE_MS = 250;

interface Question {
  program: AnyProgram;
  /** Whether the program's other face is wanted too. */
  withFaces: boolean;
}

/** What the engine says of the program being edited, asked once the edits pause. */
export class Inspection {
  readonly latest = signal<InspectionMessage | null>(null);
  /** False from an edit or a change of selection until its answer comes. */
  readonly isCurrent = signal(false);
  /** The latest answer with its question, since the program may have changed meanwhile. */
  readonly answered = signal<(Question & { message: InspectionMessage }) | null>(null);
  private question: Question | null = null;
  private requestId = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (control: Control) => void) {}

  ask(program: AnyProgram, sourceBlockId: string | null, withFaces = false): void {
    this.question = { program, withFaces };
    const requestId = ++this.requestId;
    this.isCurrent.value = false;
    this.cancel();
    this.timer = setTimeout(
      () => this.send({ type: "inspect", requestId, program, sourceBlockId, faces: withFaces }),
      DEBOUNCE_MS,
    );
  }

  take(message: InspectionMessage): void {
    if (message.requestId !== this.requestId) return;
    this.latest.value = message;
    this.answered.value = this.question && { ...this.question, message };
    this.isCurrent.value = true;
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
