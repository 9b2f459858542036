import { batch, computed, signal } from "@preact/signals";
import type { Tile, WallChangeMessage, WallSnapshotMessage } from "../api/generated/classrooms";
import { teacherLive } from "./teacher-live";

type Message = WallSnapshotMessage | WallChangeMessage;

/** The wall as the server last described it. A tile that has not changed keeps its object. */
export class WallState {
  readonly status;
  readonly isLoaded = signal(false);
  readonly isPaused = signal(false);
  private readonly byId = signal<ReadonlyMap<number, Tile>>(new Map());
  private readonly collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

  /** By name, whatever happens, so that a tile never moves from under the pointer. */
  readonly tiles = computed(() =>
    [...this.byId.value.values()].sort(
      (a, b) => this.collator.compare(a.name, b.name) || a.id - b.id,
    ),
  );
  /** The ids of those with a hand up, longest waiting first. */
  readonly handQueue = computed(() =>
    this.tiles.value
      .filter((tile) => tile.handRaisedAt)
      .sort((a, b) => Date.parse(a.handRaisedAt ?? "") - Date.parse(b.handRaisedAt ?? ""))
      .map((tile) => tile.id),
  );

  constructor(readonly classId: number) {
    const live = teacherLive<Message>(`classes/${classId}/wall/`);
    live.open((message) => this.take(message));
    this.status = live.status;
  }

  private take(message: Message): void {
    const tiles = new Map(message.type === "change" ? this.byId.peek() : []);
    for (const tile of message.tiles) tiles.set(tile.id, tile);
    if (message.type === "change") for (const id of message.removed) tiles.delete(id);
    batch(() => {
      this.byId.value = tiles;
      this.isPaused.value = message.isPaused;
      this.isLoaded.value = true;
    });
  }
}
