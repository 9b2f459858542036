import { batch, computed, signal } from "@preact/signals";
import type { RoundMessage, RoundView } from "../../api/generated/versus";
import { RequestError, request } from "../../api/http";
import { Live } from "../../api/live";
import { t } from "../../i18n";
import { ServerClock } from "./server-clock";

const POLL_WHEN_OVER_MS = 4500;
const TICK_MS = 100;

/** A round as it stands, by the server's clock. */
export class RoundFeed {
  readonly view;
  readonly clock = new ServerClock();
  readonly isCutOff = computed(() => this.live.status.value === "reconnecting");
  /** Why this person can no longer see the round. */
  readonly shutOut = signal<string | null>(null);
  private readonly live: Live<RoundMessage>;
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
    this.live = new Live(`rounds/${first.code}/`);
    this.take(first);
  }

  open(): void {
    let heard = this.view.peek().revision;
    this.live.open(({ round }) => {
      // These come in order, so a lower revision is a restored backup.
      if (round.revision < heard) this.view.value = round;
      heard = round.revision;
      this.take(round);
      if (["results", "cancelled"].includes(round.phase)) this.live.pollMs = POLL_WHEN_OVER_MS;
    });
    this.live.status.subscribe(async (status) => {
      if (status !== "denied") return;
      // The round's own route tells a removal from a round that is gone.
      await this.refresh();
      this.shutOut.value ??= this.live.trouble.peek();
    });
    setInterval(() => {
      this.now.value = this.clock.now();
    }, TICK_MS);
    // A laptop's timers stand still while it sleeps.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) void this.refresh();
    });
  }

  /** Calls one of the round's routes. */
  call<T>(method: string, path: string, body?: unknown): Promise<T> {
    return request<T>(method, `rounds/${this.view.peek().code}${path}`, body);
  }

  take(view: RoundView): void {
    const { startsAt, revision } = this.view.peek();
    // A start moves only when the server's clock has jumped, and readings from before are void.
    const hasJumped = startsAt !== null && view.startsAt !== startsAt;
    if (hasJumped && view.revision < revision) return;
    if (hasJumped) this.clock.forget();
    this.clock.note(view.serverTime);
    batch(() => {
      this.now.value = this.clock.now();
      if (!view.isHost && !view.me)
        this.shutOut.value = t("The host removed you, or you signed out.");
      if (view.revision >= this.view.peek().revision) this.view.value = view;
    });
  }

  private async refresh(): Promise<void> {
    try {
      this.take(await this.call<RoundView>("GET", ""));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (!error.isWorthRetrying) this.shutOut.value = error.message;
    }
  }

  private secondsUntil(moment: number | null): number {
    return moment === null ? 0 : Math.max(0, Math.ceil((moment - this.now.value) / 1000));
  }
}
