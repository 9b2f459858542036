/** A project's title and world. Edits wait in this browser until the server has them. */

import { batch, computed, signal } from "@preact/signals";
import { backoffMs } from "../api/backoff";
import type { ProjectSaved, ProjectView } from "../api/generated/projects";
import { newUuid, RequestError, request } from "../api/http";
import type { PublicChallenge, WorkbenchSetup } from "../api/types";
import { Pending } from "../workbench/saving/pending";

const QUIET_MS = 600;
/** The answers after which the same edit would never be taken. */
const FINAL = [404, 413, 422];

export type World = Record<string, unknown>;

interface Edit {
  person: string;
  project: number;
  title?: string;
  world?: World;
  base: number;
  writer: string;
  sequence: number;
  madeAt: number;
}

const unsent = new Pending<Edit>(
  "rigroom.project/",
  ({ project, writer }) => `${project}/${writer}`,
);

export class Project {
  readonly saved;
  /** Everything that this page has changed and the server has yet to confirm. */
  readonly unsaved = signal<Edit | null>(null);
  readonly setup = computed(() => this.saved.value.setup as WorkbenchSetup);
  readonly title = computed(() => this.unsaved.value?.title ?? this.setup.value.challenge.title);
  /** Not replaced by the answer to its own save, so that an editor is left alone mid-stroke. */
  readonly world;
  readonly trouble = signal<RequestError | null>(null);
  readonly hadConflict = signal(false);
  private writer = newUuid();
  private sequence = 0;
  private failures = 0;
  private isSending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** What closed pages left unsent, apart from the newest, which is carried on with. */
  private readonly leftovers: Edit[];

  constructor(view: ProjectView) {
    this.saved = signal(view);
    unsent.forgetAbandoned();
    this.leftovers = unsent.of(this.person).filter(({ project }) => project === view.id);
    const newest = this.leftovers.pop() ?? null;
    this.unsaved.value = newest;
    this.world = signal<World>(newest?.world ?? view.setup.challenge.world);
    void this.send();
  }

  get path(): string {
    return `projects/${this.saved.peek().id}`;
  }

  change(changes: { title?: string; world?: World }): void {
    const before = this.unsaved.peek();
    const edit: Edit = {
      base: this.setup.peek().challenge.version,
      ...before,
      ...changes,
      person: this.person,
      project: this.saved.peek().id,
      writer: this.writer,
      sequence: ++this.sequence,
      madeAt: Date.now(),
    };
    if (before) unsent.forget(before);
    unsent.remember(edit);
    batch(() => {
      this.unsaved.value = edit;
      if (changes.world) this.world.value = changes.world;
    });
    this.sendAfter(QUIET_MS);
  }

  /** As a new writer, so that the world on screen goes into the history in its turn. */
  async goBackTo(version: number): Promise<void> {
    const { challenge, context } = this.setup.peek();
    const query = new URLSearchParams({ version: String(version), context });
    const { world } = await request<PublicChallenge>(
      "GET",
      `challenges/${challenge.slug}?${query}`,
    );
    this.writer = newUuid();
    this.change({ world });
  }

  /** Sends what is waiting. With nothing waiting, fetches what was saved elsewhere. */
  async catchUp(): Promise<void> {
    if (this.unsaved.peek()) return this.send();
    const { sequence } = this;
    const view = await request<ProjectView>("GET", this.path).catch(() => null);
    if (!view || sequence !== this.sequence) return;
    batch(() => {
      const { version, world } = view.setup.challenge;
      if (version !== this.setup.peek().challenge.version) this.world.value = world;
      this.saved.value = view;
    });
  }

  private get person(): string {
    return this.setup.peek().person?.id ?? "";
  }

  private sendAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send(), ms);
  }

  private async send(): Promise<void> {
    const edit = this.leftovers[0] ?? this.unsaved.peek();
    if (!edit || this.isSending) return;
    clearTimeout(this.timer);
    this.isSending = true;
    try {
      this.take(edit, await request<ProjectSaved>("PATCH", this.path, edit));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.trouble.value = error;
      // Even a refusal may pass, as when its owner signs in again.
      if (!FINAL.includes(error.status)) return this.sendAfter(backoffMs(this.failures++));
      if (edit === this.unsaved.peek()) return;
      this.drop(edit);
    } finally {
      this.isSending = false;
    }
    this.sendAfter(QUIET_MS);
  }

  private take(edit: Edit, { project, isConflict }: ProjectSaved): void {
    this.failures = 0;
    batch(() => {
      this.drop(edit);
      const { version, world } = project.setup.challenge;
      const isOthers = !edit.world && version !== this.setup.peek().challenge.version;
      if (isOthers && !this.unsaved.peek()?.world) this.world.value = world;
      this.saved.value = project;
      this.trouble.value = null;
      if (isConflict) this.hadConflict.value = true;
    });
  }

  private drop(edit: Edit): void {
    if (edit === this.leftovers[0]) this.leftovers.shift();
    else if (edit === this.unsaved.peek()) this.unsaved.value = null;
    // A later edit has taken its place in the browser's storage.
    else return;
    unsent.forget(edit);
  }
}
