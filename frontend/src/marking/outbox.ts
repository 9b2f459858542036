/** A teacher's changes, kept in the browser until the server has taken them, and sent in order. */

import { signal } from "@preact/signals";
import type { ReviewView } from "../api/generated/classrooms";
import { newUuid, RequestError, request } from "../api/http";
import type { Shelf } from "./shelf";

export type Change =
  | { kind: "level"; criterion: string; level: string; seen: string | null }
  | { kind: "remark"; id: string; text: string; attempt?: string; place?: number; isLine?: boolean }
  | { kind: "removal"; id: string }
  | { kind: "done"; newest: string | null };

export interface Letter {
  key: string;
  student: number;
  change: Change;
}

interface Listener {
  taken(letter: Letter, review: ReviewView): void;
  refused(letter: Letter, why: string): void;
}

const RETRY_MS = 2000;
const PREFIX = "change.";

function send(path: string, { student, change }: Letter): Promise<ReviewView> {
  const sheet = `${path}/${student}`;
  if (change.kind === "removal") return request("DELETE", `${sheet}/remarks/${change.id}`);
  if (change.kind === "remark") return request("POST", `${sheet}/remarks`, change);
  return request("PUT", `${sheet}/${change.kind}`, change);
}

export class Outbox {
  readonly letters = signal<Letter[]>([]);
  /** Why the first letter is still here, once sending it has failed. */
  readonly trouble = signal("");
  private isSending = false;
  private lastStamp = 0;

  constructor(
    private readonly path: string,
    private readonly shelf: Shelf,
    private readonly listener: Listener,
  ) {
    this.letters.value = shelf.all<Letter>(PREFIX);
    void this.flush();
  }

  post(student: number, change: Change): void {
    // Each has a key of its own, so that two tabs never write over each other's.
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    const letter = { key: `${PREFIX}${this.lastStamp}.${newUuid()}`, student, change };
    this.shelf.put(letter.key, letter);
    this.letters.value = [...this.letters.value, letter];
    void this.flush();
  }

  private async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let [letter] = this.letters.value; letter; [letter] = this.letters.value) {
      try {
        const review = await send(this.path, letter);
        this.listener.taken(letter, review);
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        if (error.isWorthRetrying || isSignedOut(error)) {
          this.trouble.value = error.message;
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          continue;
        }
        this.listener.refused(letter, error.message);
      }
      this.shelf.remove(letter.key);
      this.letters.value = this.letters.value.slice(1);
      this.trouble.value = "";
    }
    this.isSending = false;
  }
}

/** The change then waits for its own teacher to come back. */
function isSignedOut(error: RequestError): boolean {
  return error.status === 401 || error.code === "person-changed" || error.code === "csrf";
}
