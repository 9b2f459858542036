import { batch, computed, effect, signal } from "@preact/signals";
import type { TraceStep } from "../api/types";
import type { Listing } from "../python/listing";

function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/**
 * Where Run pauses. Blocks keep their ids and text keeps its lines, so the face that was last
 * worked on leads, and the other follows once the engine has said which line is which block.
 */
export class Breakpoints {
  readonly ids = signal<readonly string[]>([]);
  readonly lines = computed(() => this.listing.breakpointLines.value ?? []);
  private readonly leader = signal<"ids" | "lines">("ids");

  constructor(private readonly listing: Listing) {
    listing.breakpointLines.value = [];
  }

  get areAny(): boolean {
    return this[this.leader.peek()].peek().length > 0;
  }

  has({ sourceBlockId, line }: TraceStep): boolean {
    if (sourceBlockId === null) return false;
    if (this.leader.peek() === "ids") return this.ids.peek().includes(sourceBlockId);
    return this.lines.peek().includes(line ?? this.listing.lineOf(sourceBlockId) ?? 0);
  }

  toggleBlock(id: string): void {
    batch(() => {
      this.leader.value = "ids";
      this.ids.value = toggled(this.ids.peek(), id);
    });
  }

  /** A line that holds no statement, such as `else:`, stands for the next that does. */
  toggleLine(line: number): void {
    const later = Object.values(this.listing.lines.peek() ?? {}).filter((at) => at >= line);
    const isItself = this.lines.peek().includes(line) || later.length === 0;
    batch(() => {
      this.leader.value = "lines";
      const chosen = isItself ? line : Math.min(...later);
      this.listing.breakpointLines.value = toggled(this.lines.peek(), chosen);
    });
  }

  /** Called when the program has been edited. */
  edited(isText: boolean): void {
    this.leader.value = isText ? "lines" : "ids";
  }

  /** Returns its clean-up. */
  keepInStep(): () => void {
    const { listing } = this;
    return effect(() => {
      if (!listing.lines.value) return;
      if (this.leader.value === "ids") {
        listing.breakpointLines.value = this.ids.value.flatMap((id) => listing.lineOf(id) ?? []);
      } else this.ids.value = this.lines.value.flatMap((line) => listing.blockAt(line) ?? []);
    });
  }
}
