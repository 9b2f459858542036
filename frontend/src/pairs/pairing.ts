import { batch, computed, signal } from "@preact/signals";
import type { Pairing } from "../api/generated/classrooms";
import { RequestError, request } from "../api/http";
import { turnOf } from "./turns";

/** This person's pair in one assignment, as the server last described it. */
export class PairState {
  readonly pairing = signal<Pairing | null>(null);
  readonly pair = computed(() => this.pairing.value?.pair ?? null);
  /** It ended, and not by this page's button. */
  readonly hasLapsed = signal(false);
  readonly turn = computed(
    () => this.pair.value && turnOf(this.pair.value, this.now.value - this.heardAt),
  );
  /** The last turn whose swap needs no more suggesting. */
  readonly answeredTurn = signal(0);
  private readonly now = signal(Date.now());
  private heardAt = 0;
  private asked = 0;

  constructor(private readonly assignmentId: string) {}

  read(): Promise<void> {
    return this.ask("GET");
  }

  add(classmate: number, secret: string): Promise<void> {
    return this.ask("POST", { classmate, secret });
  }

  end(): Promise<void> {
    return this.ask("DELETE");
  }

  /** Moves the timer on, with or without a network. */
  async tick(): Promise<void> {
    this.now.value = Date.now();
    try {
      if (this.pair.peek() || !this.pairing.peek()) await this.read();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
    }
  }

  private async ask(method: string, body?: object): Promise<void> {
    const ticket = ++this.asked;
    const answer = await request<Pairing>(method, `assignments/${this.assignmentId}/pair`, body);
    // A reading that set out before a change has nothing to add to it.
    if (method !== "GET") this.asked++;
    else if (ticket !== this.asked) return;
    const before = this.pair.peek();
    batch(() => {
      this.now.value = this.heardAt = Date.now();
      this.pairing.value = answer;
      if (answer.pair?.id === before?.id) return;
      this.hasLapsed.value = method === "GET" && !answer.pair && Boolean(before?.isHost);
      this.answeredTurn.value = answer.pair ? turnOf(answer.pair, 0).number : 0;
    });
  }
}
