import { batch, signal } from "@preact/signals";
import { newUuid, RequestError } from "../../api/http";
import type { AttemptView, Problem, Program, Result, SnapshotMessage } from "../../api/types";
import { backoffMs, delay } from "../backoff";
import { programKey } from "../program-key";
import type { Submitter } from "./submitter";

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

function outranks(result: Result | null, best: Result | null | undefined): boolean {
  if (!result?.score) return false;
  if (!best?.score) return true;
  return result.beatsIdle === best.beatsIdle
    ? result.score.final > best.score.final
    : result.beatsIdle;
}

/** Sees each submission through to its score, over a network that comes and goes. */
export class Submissions {
  /** The newest one made on this page. */
  readonly latest = signal<Submission | null>(null);
  readonly best = signal<AttemptView | null>(null);
  private readonly settled = new Set<string>();
  private isDisposed = false;

  constructor(private readonly submitter: Submitter) {}

  /** Resolves once the program is scored or rejected. A double click submits once. */
  async submit(program: Program): Promise<void> {
    const key = programKey(program);
    const latest = this.latest.peek();
    if (latest?.key === key && isPending(latest)) return;
    const id = newUuid();
    this.latest.value = { id, key, status: "sending", result: null, problems: [] };
    let isStored = false;
    for (let tries = 0; !this.settled.has(id) && !this.isDisposed; tries++) {
      try {
        this.take(await (isStored ? this.submitter.read(id) : this.submitter.send(id, program)));
        isStored = true;
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        if (!error.isWorthRetrying) {
          this.update(id, { status: isStored ? "failed" : "rejected", problems: error.problems });
          return;
        }
        if (!isStored) this.update(id, { status: "retrying", problems: error.problems });
      }
      if (!this.settled.has(id)) await delay(backoffMs(tries, isStored ? FIRST_POLL_MS : 500));
    }
  }

  take(attempt: AttemptView): void {
    batch(() => {
      this.update(attempt.id, { status: attempt.status, result: attempt.result });
      if (attempt.status !== "queued") this.settled.add(attempt.id);
      if (outranks(attempt.result, this.best.peek()?.result)) this.best.value = attempt;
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

  // The pushed score can overtake the answer to the request, which still says "queued".
  private update(id: string, change: Partial<Submission>): void {
    const latest = this.latest.peek();
    if (latest?.id !== id || this.settled.has(id) || latest.status === change.status) return;
    this.latest.value = { ...latest, ...change };
  }
}
