import { computed, signal } from "@preact/signals";

const MAX_STEPS = 200;

/** A value with undo and redo. */
export class History<T> {
  private readonly state;
  private gesture: string | null = null;
  readonly present;
  readonly canUndo;
  readonly canRedo;

  constructor(first: T) {
    this.state = signal({ past: [] as T[], present: first, future: [] as T[] });
    this.present = computed(() => this.state.value.present);
    this.canUndo = computed(() => this.state.value.past.length > 0);
    this.canRedo = computed(() => this.state.value.future.length > 0);
  }

  /** Changes in a row with the same `gesture`, such as one drag of a slider, undo as one. */
  change(next: T, gesture: string | null = null): void {
    const { past, present } = this.state.value;
    const continues = gesture !== null && gesture === this.gesture;
    this.gesture = gesture;
    this.state.value = {
      past: continues ? past : [...past, present].slice(-MAX_STEPS),
      present: next,
      future: [],
    };
  }

  endGesture(): void {
    this.gesture = null;
  }

  undo(): void {
    const { past, present, future } = this.state.value;
    const previous = past.at(-1);
    if (previous === undefined) return;
    this.endGesture();
    this.state.value = { past: past.slice(0, -1), present: previous, future: [present, ...future] };
  }

  redo(): void {
    const { past, present, future } = this.state.value;
    const [next, ...later] = future;
    if (next === undefined) return;
    this.endGesture();
    this.state.value = { past: [...past, present], present: next, future: later };
  }
}
