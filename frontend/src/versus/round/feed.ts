import { batch, computed, signal } from "@preact/signals";
import { delay } from "../../api/backoff";
import type { RoundMessage, RoundView } from "../../api/generated/versus";
import { RequestError, request } from "../../api/http";
import { Socket } from "../../api/socket";
import { t } from "../../i18n";
import { ServerClock } from "./server-clock";

const POLL_MS = 1500;
const TICK_MS = 100;

/** A round as it stands: from its socket, or by asking for as long as there is no socket. */
export class RoundFeed {
  readonly view;
  readonly clock = new ServerClock();
  readonly isCutOff = signal(false);
  /** Why this person can no longer see the round. */
  readonly shutOut = signal<string | null>(null);
  private readonly now = signal(0);

  /** Play starts by the clock, so that a slow message does not make anyone start later. */
  readonly phase = computed(() => {
    const { phase, startsAt } = this.view.value;
    return phase === "countdown" && this.secondsUntil(startsAt) === 0 ? "running" : phase;
  });
  readonly secondsToStart = computed(() => this.secondsUntil(this.view.value.startsAt));
  readonly secondsLeft = computed(() => this.secondsUntil(this.view.value.closesAt));
  readonly lastSecondsLeft = computed(() => this.secondsUntil(this.view.value.lastClosesAt));

  constructor(first: RoundView) {
    this.view = signal(first);
    this.take(first);
  }

  open(): void {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const link = new Socket<{ type: string }, never>(
      `${scheme}://${location.host}/ws/rounds/${this.view.peek().code}/`,
    );
    link.open((message: { type: string }) => {
      if (message.type === "round") this.take((message as RoundMessage).round);
    });
    setInterval(() => {
      this.now.value = this.clock.now();
    }, TICK_MS);
    // A laptop's timers stand still while it sleeps.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) void this.refresh();
    });
    void this.pollWithout(link);
  }

  /** Calls one of the round's routes. */
  call<T>(method: string, path: string, body?: unknown): Promise<T> {
    return request<T>(method, `rounds/${this.view.peek().code}${path}`, body);
  }

  take(view: RoundView): void {
    this.clock.note(view.serverTime);
    batch(() => {
      this.now.value = this.clock.now();
      this.isCutOff.value = false;
      if (!view.isHost && !view.me)
        this.shutOut.value = t("The host removed you, or you signed out.");
      if (view.revision >= this.view.peek().revision) this.view.value = view;
    });
  }

  private async pollWithout(link: Socket<{ type: string }, never>): Promise<void> {
    while (this.shutOut.peek() === null) {
      const isOver = ["results", "cancelled"].includes(this.phase.peek());
      await delay(POLL_MS * (isOver ? 3 : 1) * (0.75 + Math.random() / 2));
      if (link.status.peek() !== "online") await this.refresh();
    }
  }

  private async refresh(): Promise<void> {
    try {
      this.take(await this.call<RoundView>("GET", ""));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.isWorthRetrying) this.isCutOff.value = true;
      else this.shutOut.value = error.message;
    }
  }

  private secondsUntil(moment: number | null): number {
    return moment === null ? 0 : Math.max(0, Math.ceil((moment - this.now.value) / 1000));
  }
}
