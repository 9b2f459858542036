import { signal } from "@preact/signals";
import { backoffMs } from "../../api/backoff";
import { RequestError, request } from "../../api/http";
import type {
  AttemptList,
  Control,
  Cue,
  CueList,
  Cursor,
  ServerMessage,
  WorkbenchSetup,
} from "../../api/types";
import type { Link, LinkStatus } from "./link";

const NO_ACCESS = [401, 403, 404];
const TRY_AGAIN = [429, 503];

/** As the socket would send them, with the trace straight after the run's first frames. */
function inOrder({ messages, trace }: Cue): ServerMessage[] {
  if (!trace) return messages;
  const after = messages.map((message) => message.type).lastIndexOf("frames") + 1;
  return [...messages.slice(0, after), trace, ...messages.slice(after)];
}

/** Asks for a few seconds of playback at a time, and acts on each cue when it is due. */
export class HttpLink implements Link {
  readonly status = signal<LinkStatus>("connecting");
  readonly unanswered = new Set<Control>();
  private receive: (message: ServerMessage) => void = () => {};
  private cursor: Cursor | null = null;
  private program: unknown = null;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private turn = Promise.resolve();
  /** Raised to disown the requests that are under way. */
  private epoch = 0;

  constructor(private readonly setup: WorkbenchSetup) {}

  open(receive: (message: ServerMessage) => void): void {
    this.receive = receive;
    this.unanswered.clear();
    this.inTurn(null, () => this.greet());
  }

  send(control: Control): void {
    if (this.status.peek() !== "online") return;
    this.unanswered.add(control);
    this.inTurn(control, () => this.ask(control));
  }

  close(): void {
    this.epoch++;
    clearTimeout(this.timer);
    this.status.value = "connecting";
  }

  // One at a time, since each control starts from the cursor that the one before it left.
  private inTurn(control: Control | null, fetchStep: () => Promise<() => void>): void {
    const { epoch } = this;
    this.turn = this.turn.then(async () => {
      if (epoch !== this.epoch) return;
      try {
        const apply = await fetchStep();
        if (epoch === this.epoch) apply();
      } catch (error) {
        if (!(error instanceof RequestError)) reportError(error);
        else if (epoch === this.epoch) this.fail(control, error);
      }
      if (control) this.unanswered.delete(control);
    });
  }

  private async greet(): Promise<() => void> {
    const { challenge, context } = this.setup;
    const query = new URLSearchParams({ version: String(challenge.version), context });
    this.cursor = null;
    const [{ items, best }, cues] = await Promise.all([
      request<AttemptList>("GET", `challenges/${challenge.slug}/attempts?${query}`),
      this.fetchCues(null),
    ]);
    return () => {
      this.failures = 0;
      this.status.value = "online";
      this.receive({ type: "snapshot", attempts: items, best });
      this.play(cues, performance.now());
    };
  }

  private async ask(control: Control | null): Promise<() => void> {
    if (control?.type === "inspect") {
      const [cue] = await this.fetchCues(control);
      return () => cue?.messages.forEach(this.receive);
    }
    clearTimeout(this.timer);
    const cues = await this.fetchCues(control);
    const starts = cues[0]?.messages.some((message) => message.type === "frames" && message.fresh);
    return () => {
      if (starts && control && "program" in control) this.program = control.program;
      this.play(cues, performance.now());
    };
  }

  private async fetchCues(control: Control | null): Promise<Cue[]> {
    const { challenge, context } = this.setup;
    const { cursor, program } = this;
    const body = { control, cursor, program, version: challenge.version, context };
    return (await request<CueList>("POST", `challenges/${challenge.slug}/playback`, body)).cues;
  }

  private play(cues: Cue[], startedAt: number): void {
    while (cues[0] && startedAt + cues[0].afterMs <= performance.now()) {
      const cue = cues.shift() as Cue;
      this.cursor = cue.cursor;
      inOrder(cue).forEach(this.receive);
    }
    if (cues[0]) {
      const wait = startedAt + cues[0].afterMs - performance.now();
      this.timer = setTimeout(() => this.play(cues, startedAt), wait);
    } else this.carryOn();
  }

  private carryOn(): void {
    if (this.cursor?.state === "running") this.inTurn(null, () => this.ask(null));
  }

  private fail(control: Control | null, error: RequestError): void {
    const isDenied = NO_ACCESS.includes(error.status) || error.code === "person-changed";
    if (control && !isDenied && (!error.isWorthRetrying || TRY_AGAIN.includes(error.status))) {
      this.receive({ type: "error", control: control.type, errors: error.problems });
      if (control.type !== "inspect") this.carryOn();
      return;
    }
    this.epoch++;
    clearTimeout(this.timer);
    this.status.value = isDenied ? "denied" : "reconnecting";
    if (isDenied) return;
    this.timer = setTimeout(() => this.open(this.receive), backoffMs(this.failures++));
  }
}
