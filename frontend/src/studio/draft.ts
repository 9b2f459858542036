/** The draft on screen. Edits go to the server, and wait in this browser until they are there. */

import { signal } from "@preact/signals";
import { backoffMs } from "../api/backoff";
import { newUuid, RequestError, request } from "../api/http";
import type {
  AnyProgram,
  DraftSaved,
  PredictionAnswer,
  PredictionAsked,
  PublicChallenge,
  Scoring,
  StudioSetup,
} from "../api/types";
import { t } from "../i18n";
import type { MoreWorld, Order, World } from "./worlds/settings";

const QUIET_MS = 600;

export type ProgramName = "reference" | "starter";

export interface DraftDocument {
  title: string;
  rig: string;
  brief: string;
  hints: string[];
  blocks: string[];
  scoring: Scoring;
  world: World;
  order?: Order;
  moreWorlds?: MoreWorld[];
  concepts?: string[];
  requires?: string[];
  work?: PublicChallenge["work"];
  prediction?: PredictionAsked & PredictionAnswer;
  slips?: { program: AnyProgram; hint: string }[];
  teacherNote: { aim: string; mistakes: string; question: string };
  starter: AnyProgram | null;
  reference?: AnyProgram | null;
}

export function draftUrl(id: number): string {
  return `/studio/drafts/${id}/${location.hash}`;
}

function leftoverPrefix(ownerId: string, id: number): string {
  return `rigroom:draft:${ownerId}:${id}:`;
}

function isGone(error: unknown): boolean {
  return error instanceof RequestError && error.problems[0]?.code === "not-found";
}

function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    // Full or blocked. The page still warns before it closes with unsaved work.
    return null;
  }
}

/** Saves what closed tabs left unsent. Returns the draft that it went into, if there was any. */
export async function sendLeftovers({ ownerId, id }: StudioSetup): Promise<number | null> {
  let savedIn = null;
  const keys = withStorage(Object.keys) ?? [];
  for (const key of keys.filter((name) => name.startsWith(leftoverPrefix(ownerId, id)))) {
    const edit = withStorage((storage) => JSON.parse(storage.getItem(key) ?? ""));
    if (edit) savedIn = (await request<DraftSaved>("PUT", `drafts/${id}`, edit)).id;
    localStorage.removeItem(key);
  }
  return savedIn;
}

export class Draft {
  readonly id = signal(0);
  readonly document;
  readonly briefHtml = signal("");
  readonly status = signal<"saved" | "saving" | "failed" | "deleted">("saved");
  /** Why the last save failed. */
  readonly failure = signal("");
  readonly notice = signal("");
  /** Goes up when the work is saved as a new draft, so that a step can load again. */
  readonly rescues = signal(0);
  private workspaces: Partial<Record<ProgramName, object>>;
  private revision: number;
  private readonly writer = newUuid();
  private sequence = 0;
  private savedSequence = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(readonly setup: StudioSetup) {
    this.id.value = setup.id;
    this.document = signal(setup.document as unknown as DraftDocument);
    this.briefHtml.value = setup.briefHtml;
    this.workspaces = setup.workspaces;
    this.revision = setup.revision;
  }

  change(changes: Partial<DraftDocument>): void {
    this.document.value = { ...this.document.peek(), ...changes };
    this.sequence += 1;
    if (this.status.peek() === "saved") this.status.value = "saving";
    this.keepHere();
    if (this.status.peek() !== "deleted") this.saveAfter(QUIET_MS);
  }

  workspace(name: ProgramName): object | null {
    return this.workspaces[name] ?? null;
  }

  setWorkspace(name: ProgramName, blocks: object, changes: Partial<DraftDocument>): void {
    this.workspaces = { ...this.workspaces, [name]: blocks };
    this.change(changes);
  }

  /** Resolves once the server has every edit so far. */
  flush(): Promise<void> {
    const saving = this.turn.then(() => this.save());
    this.turn = saving.catch(() => {});
    return saving;
  }

  /** Asks the server about the draft as it stands on screen. */
  async ask<T>(method: string, path: string, body?: unknown): Promise<T> {
    await this.flush();
    try {
      return await request<T>(method, `drafts/${this.id.peek()}/${path}`, body);
    } catch (error) {
      if (isGone(error)) this.status.value = "deleted";
      throw error;
    }
  }

  /** For work whose draft has been deleted. */
  async saveAsNew(): Promise<void> {
    this.sequence += 1;
    const edit = { ...this.edit(), baseId: this.setup.baseId };
    this.take(await request<DraftSaved>("POST", "drafts", edit), edit.sequence);
    this.notice.value = "";
    this.rescues.value += 1;
    this.saveAfter(QUIET_MS);
  }

  private get storageKey(): string {
    return leftoverPrefix(this.setup.ownerId, this.id.peek()) + this.writer;
  }

  private edit() {
    const { workspaces, revision, writer, sequence } = this;
    return { document: this.document.peek(), workspaces, revision, writer, sequence };
  }

  private keepHere(): void {
    withStorage((storage) => storage.setItem(this.storageKey, JSON.stringify(this.edit())));
  }

  private saveAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush().catch(() => {}), ms);
  }

  private async save(): Promise<void> {
    if (this.savedSequence === this.sequence) return;
    const edit = this.edit();
    try {
      this.take(await request<DraftSaved>("PUT", `drafts/${this.id.peek()}`, edit), edit.sequence);
    } catch (error) {
      this.status.value = isGone(error) ? "deleted" : "failed";
      if (isGone(error)) throw error;
      this.failure.value = error instanceof RequestError ? error.message : "";
      // Even a refusal may pass, as when the teacher signs in again in another tab.
      this.saveAfter(backoffMs(this.failures++));
      throw error;
    }
  }

  private take({ id, revision, briefHtml }: DraftSaved, sequence: number): void {
    withStorage((storage) => storage.removeItem(this.storageKey));
    if (id !== this.id.peek()) {
      this.id.value = id;
      history.replaceState(null, "", draftUrl(id));
      this.notice.value = t(
        "This draft was also changed somewhere else. Both are kept: you are now in a second draft.",
      );
    }
    this.revision = revision;
    this.savedSequence = sequence;
    this.failures = 0;
    this.briefHtml.value = briefHtml;
    this.status.value = sequence === this.sequence ? "saved" : "saving";
    if (sequence !== this.sequence) this.keepHere();
  }
}
