import { batch, signal } from "@preact/signals";
import { backoffMs, delay } from "../../api/backoff";
import { newUuid, RequestError } from "../../api/http";
import type { AnyProgram, AttemptView, Problem, Result, SnapshotMessage } from "../../api/types";
import { programKey } from "../program-key";
import { type Absence, absenceIn, mayYetBeTaken } from "../saving/presence";
import type { Submitter } from "./submitter";
import { ageOf, type Destination, waitingSubmissions } from "./waiting";

const FIRST_POLL_MS = 2000;

export interface Submission {
  id: string;
  key: string;
  status: "sending" | "retrying" | "rejected" | AttemptView["status"];
  result: Result | null;
  /** Why it was rejected, or is not through yet. */
  problems: Problem[];
}

export function isPending({ status }: Submission): boolean {
  return status === "sending" || status === "retrying" || status === "queued";
}

/** Sees each submission through to its score, over a network that comes and goes. */
export class Submissions {
  /** The newest one made on this page. */
  readonly latest = signal<Submission | null>(null);
  /** As the server last said. */
  readonly best = signal<AttemptView | null>(null);
  /** The newest that has a score, from whichever page. */
  readonly lastScored = signal<AttemptView | null>(null);
  /** Set while a submission waits for its person to be signed in again. */
  readonly absence = signal<Absence | null>(null);
  private readonly settled = new Set<string>();
  /** Not stored by the server yet, and this browser would not keep them. */
  private readonly unkept = new Set<string>();
  private isDisposed = false;

  /** With a `destination`, a submission outlasts the page until the server has it. */
  constructor(
    private readonly submitter: Submitter,
    private readonly destination: Destination | null = null,
  ) {}

  /** Resolves once the program is scored or rejected. A double click submits once. */
  async submit(program: AnyProgram): Promise<void> {
    const key = programKey(program);
    const latest = this.latest.peek();
    if (latest?.key === key && isPending(latest)) return;
    const id = newUuid();
    this.latest.value = { id, key, status: "sending", result: null, problems: [] };
    const waiting = this.destination && { ...this.destination, id, program, madeAt: Date.now() };
    if (!waiting || !waitingSubmissions.remember(waiting)) this.unkept.add(id);
    const isStored = await this.deliver(id, program);
    // Another page takes over from one that has gone.
    if (isStored === null) return;
    this.unkept.delete(id);
    if (waiting) waitingSubmissions.forget(waiting);
    if (isStored) await this.awaitScore(id);
  }

  /** Whether closing the page now would lose a submission. */
  wouldBeLost(): boolean {
    return this.unkept.size > 0;
  }

  /** `best` is left out where the server did not say. */
  take(attempt: AttemptView, best?: AttemptView | null): void {
    batch(() => {
      this.update(attempt.id, { status: attempt.status, result: attempt.result, problems: [] });
      if (attempt.status !== "queued") this.settled.add(attempt.id);
      const before = this.lastScored.peek();
      if (attempt.result && !(before && before.submittedAt > attempt.submittedAt)) {
        this.lastScored.value = attempt;
      }
      if (best !== undefined) this.best.value = best;
    });
  }

  takeSnapshot({ attempts, best }: SnapshotMessage): void {
    batch(() => {
      for (const attempt of attempts) this.take(attempt);
      this.best.value = best;
    });
  }

  dispose(): void {
    this.isDisposed = true;
  }

  /** Whether the server stored it, or null if the workbench closed before it had answered. */
  private async deliver(id: string, program: AnyProgram): Promise<boolean | null> {
    const madeAt = Date.now();
    for (let tries = 0; !this.isDisposed; tries++) {
      try {
        await this.takeAnswer(await this.submitter.send(id, program, ageOf(madeAt)));
        this.absence.value = null;
        return true;
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        this.absence.value = absenceIn(error);
        const status = mayYetBeTaken(error) ? "retrying" : "rejected";
        this.update(id, { status, problems: error.problems });
        if (status === "rejected") return false;
      }
      await delay(backoffMs(tries, 500));
    }
    return null;
  }

  /** Asks for as long as no message has brought the score. */
  private async awaitScore(id: string): Promise<void> {
    for (let tries = 0; !this.settled.has(id); tries++) {
      await delay(backoffMs(tries, FIRST_POLL_MS));
      if (this.settled.has(id) || this.isDisposed) return;
      try {
        await this.takeAnswer(await this.submitter.read(id));
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        if (mayYetBeTaken(error)) continue;
        this.update(id, { status: "failed", problems: error.problems });
        return;
      }
    }
  }

  private async takeAnswer(attempt: AttemptView): Promise<void> {
    const hasNewScore = attempt.status === "scored" && !this.settled.has(attempt.id);
    this.take(attempt, hasNewScore ? await this.submitter.best?.() : undefined);
  }

  // The pushed score can overtake the answer to the request, which still says "queued".
  private update(id: string, change: Partial<Submission>): void {
    const latest = this.latest.peek();
    if (latest?.id !== id || this.settled.has(id)) return;
    const isSame = latest.problems[0]?.code === change.problems?.[0]?.code;
    if (latest.status !== change.status || !isSame) this.latest.value = { ...latest, ...change };
  }
}
