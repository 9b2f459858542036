import { batch, signal } from "@preact/signals";
import { backoffMs } from "../../api/backoff";
import { newUuid, RequestError, request } from "../../api/http";
import type { CopySummary, WorkspaceView } from "../../api/types";
import { absenceIn, type Presence } from "./presence";
import type { Change } from "./store";
import {
  type Address,
  type Edit,
  sendEdit,
  sendLeftovers,
  unsentEdits,
  workspacePath,
} from "./unsent";

const PAUSE_BETWEEN_SAVES_MS = 800;

/** Sends one page's edits to the server, in order, until each is confirmed. */
export class Autosave {
  /** Oldest first. A newer edit replaces the last, unless that holds work that would be lost. */
  readonly waiting = signal<readonly Edit[]>([]);
  readonly hasSaved = signal(false);
  /** Why the last try at saving failed. */
  readonly trouble = signal<RequestError | null>(null);
  /** Whether what is waiting would survive closing the page. */
  readonly isKeptInBrowser = signal(true);
  readonly presence = signal<Presence>("here");
  readonly news = signal<readonly CopySummary[]>([]);
  /** Shows blocks that were saved elsewhere. It throws if they cannot be opened. */
  showNewer: (blocks: object) => void = () => {};
  /** What the blocks on screen are built on; null until the server has said. */
  revision: number | null = null;

  private readonly writer = newUuid();
  private sequence = 0;
  private follows: string | undefined;
  private failures = 0;
  private isSending = false;
  private isClosed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly address: Address) {}

  async load(): Promise<object | null> {
    const { person, slug, context } = this.address;
    this.revision = null;
    await sendLeftovers(person);
    const view = await this.read();
    // The server answers but would not take these, so they are the student's newest work.
    const stuck = unsentEdits
      .of(person)
      .filter((edit) => edit.slug === slug && edit.context === context);
    const newest = stuck.at(-1);
    this.revision = newest?.baseRevision ?? view.revision;
    this.follows = newest?.writer;
    this.hasSaved.value = view.blocks !== null;
    this.waiting.value = stuck;
    void this.send();
    return newest?.blocks ?? view.blocks;
  }

  save(blocks: object, { program, isFreshStart }: Change): void {
    const waiting = this.waiting.peek();
    const last = waiting.at(-1);
    const replaced = last?.writer === this.writer && !isFreshStart ? last : undefined;
    const edit: Edit = {
      ...this.address,
      blocks,
      program,
      baseRevision: this.revision ?? 0,
      writer: this.writer,
      sequence: ++this.sequence,
      isFreshStart: isFreshStart || (replaced?.isFreshStart ?? false),
      madeAt: Date.now(),
      follows: this.follows,
    };
    batch(() => {
      this.isKeptInBrowser.value = unsentEdits.remember(edit);
      if (replaced) unsentEdits.forget(replaced);
      this.waiting.value = [...waiting.filter((other) => other !== replaced), edit];
    });
    if (this.timer === undefined) void this.send();
  }

  /** Sends what is waiting. With nothing waiting, fetches what was saved elsewhere. */
  async catchUp(): Promise<void> {
    if (this.waiting.peek().length > 0) return this.send();
    const sequence = this.sequence;
    try {
      const { revision, blocks } = await this.read();
      const isUntouched = sequence === this.sequence && !this.isClosed;
      if (!isUntouched || !blocks || this.revision === null || revision <= this.revision) return;
      this.showNewer(blocks);
      this.revision = revision;
      this.hasSaved.value = true;
    } catch {
      // The blocks on screen stay, and the next edit finds out whether they are behind.
    }
  }

  /** One last try as the page goes. The edit also stays in the browser, for the next page. */
  sendOnLeaving(): void {
    const [edit, ...more] = this.waiting.peek();
    if (edit && more.length === 0) void sendEdit(this.based(edit), true).catch(() => {});
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.sendOnLeaving();
  }

  query(): URLSearchParams {
    const { person, version, context } = this.address;
    return new URLSearchParams({ person, version: String(version), context });
  }

  private based(edit: Edit): Edit {
    return { ...edit, baseRevision: this.revision ?? edit.baseRevision };
  }

  private async read(): Promise<WorkspaceView> {
    const path = `${workspacePath(this.address)}?${this.query()}`;
    try {
      const view = await request<WorkspaceView>("GET", path);
      this.presence.value = "here";
      this.news.value = view.news;
      return view;
    } catch (error) {
      this.notePresence(error);
      throw error;
    }
  }

  private async send(): Promise<void> {
    if (this.isSending || this.isClosed) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const [edit] = this.waiting.peek();
    if (!edit) return;
    this.isSending = true;
    const pauseMs = await this.deliver(edit);
    this.isSending = false;
    if (pauseMs !== null) this.timer = setTimeout(() => this.send(), pauseMs);
  }

  /** Returns how long to wait before sending again, or null to wait for another edit. */
  private async deliver(edit: Edit): Promise<number | null> {
    try {
      const { outcome, revision, news } = await sendEdit(this.based(edit));
      if (outcome !== "set-aside") this.revision = revision;
      this.failures = 0;
      batch(() => {
        this.drop(edit);
        this.trouble.value = null;
        this.presence.value = "here";
        this.hasSaved.value = true;
        this.news.value = news;
      });
      if (outcome === "set-aside") void this.catchUp();
      return PAUSE_BETWEEN_SAVES_MS;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.trouble.value = error;
      this.notePresence(error);
      if (this.presence.peek() === "deleted") return null;
      if (error.status !== 413 && error.status !== 422) return backoffMs(this.failures++);
      // These very blocks will never be taken, and must not hold up later ones.
      if (this.waiting.peek().at(-1) === edit) return null;
      this.drop(edit);
      return 0;
    }
  }

  private drop(edit: Edit): void {
    unsentEdits.forget(edit);
    this.waiting.value = this.waiting.peek().filter((other) => other !== edit);
  }

  private notePresence(error: unknown): void {
    this.presence.value = absenceIn(error) ?? this.presence.peek();
    if (this.presence.peek() === "deleted") unsentEdits.forgetAllOf(this.address.person);
  }
}
