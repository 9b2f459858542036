import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";

export type SlotName =
  | "header"
  | "tools"
  | "timeline"
  | "console"
  | "monitor"
  | "sensors"
  | "guide"
  | "note"
  | "scene"
  | "corner"
  | "worlds"
  | "verdict"
  | "outcome"
  | "inspector"
  | "overlay";

/** The places on the screen where plugins put components. */
export class Slots {
  readonly entries = signal<readonly { id: number; slot: SlotName; Content: ComponentType }[]>([]);
  private count = 0;

  has(slot: SlotName): boolean {
    return this.entries.value.some((entry) => entry.slot === slot);
  }

  /** Returns a function that takes the component away again. */
  add(slot: SlotName, Content: ComponentType): () => void {
    const id = ++this.count;
    this.entries.value = [...this.entries.peek(), { id, slot, Content }];
    return () => {
      this.entries.value = this.entries.peek().filter((entry) => entry.id !== id);
    };
  }
}

// A plugin that fails must not take the student's workbench with it.
function Contained({ Content }: { Content: ComponentType }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? null : <Content />;
}

export function Slot({ slots, name }: { slots: Slots; name: SlotName }) {
  return (
    <div class={`wb-slot wb-slot-${name}`}>
      {slots.entries.value
        .filter(({ slot }) => slot === name)
        .map(({ id, Content }) => (
          <Contained key={id} Content={Content} />
        ))}
    </div>
  );
}
