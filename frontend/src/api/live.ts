import { batch, signal } from "@preact/signals";
import { RequestError, request } from "./http";
import { Socket, type Status, socketUrl } from "./socket";

const SAY_EVERY_MS = 20_000;

interface Options {
  /** About how long to wait between polls. */
  pollMs?: number;
  /** Said with each poll, and every 20 s on a socket. */
  say?: { type: string };
  /** The page shows no reason for a refusal, so none is asked for. */
  isUnseen?: boolean;
}

interface Answer<Message> {
  messages: Message[];
  known: Record<string, string>;
}

/**
 * Keeps a page current from `/ws/{path}`, and polls for the same messages whenever that is down.
 *
 * Either way begins with a whole snapshot, and only one is heard at a time.
 */
export class Live<Message extends { type: string }> {
  /** `reconnecting` only when neither way works. */
  readonly status = signal<Status>("connecting");
  /** Why the page is not current, or empty. */
  readonly trouble = signal("");
  readonly socket: Socket<Message, { type: string }>;
  pollMs: number;
  private receive: (message: Message) => void = () => {};
  private known: Answer<Message>["known"] = {};
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saying: ReturnType<typeof setInterval> | undefined;
  /** Raised to disown the poll that is under way. */
  private turn = 0;
  private unsubscribe = (): void => {};

  constructor(
    private readonly path: string,
    private readonly options: Options = {},
  ) {
    this.socket = new Socket(socketUrl(path));
    this.pollMs = options.pollMs ?? 1500;
  }

  open(receive: (message: Message) => void): void {
    this.receive = receive;
    const say = (): void => this.options.say && this.socket.send(this.options.say);
    this.saying = setInterval(say, SAY_EVERY_MS);
    this.unsubscribe = this.socket.status.subscribe((status) => {
      this.stopPolling();
      if (status === "online") {
        this.known = {};
        this.show("online");
        say();
      } else if (status === "connecting") this.pollLater();
      else if (status === "denied" && this.options.isUnseen) this.show("denied");
      // A refused socket is polled too: the answer says why, in words.
      else void this.poll();
    });
    this.socket.open((message) => {
      if (message.type !== "error") receive(message);
    });
  }

  close(): void {
    this.unsubscribe();
    this.stopPolling();
    clearInterval(this.saying);
    this.socket.close();
  }

  private async poll(): Promise<void> {
    const { turn, known } = this;
    const body = { known, say: this.options.say };
    const answer = await request<Answer<Message>>("POST", `live/${this.path}`, body).catch(
      (error: RequestError) => error,
    );
    if (turn !== this.turn) return;
    this.pollLater();
    if (answer instanceof RequestError) {
      // A refusal that cannot be read is a proxy's, and says nothing about this person.
      const isDenied = !answer.isWorthRetrying && answer.code !== "bad-answer";
      if (isDenied) this.close();
      this.show(isDenied ? "denied" : "reconnecting", answer.message);
    } else {
      this.known = answer.known;
      this.show("online");
      for (const message of answer.messages) this.receive(message);
    }
  }

  private pollLater(): void {
    this.timer = setTimeout(() => this.poll(), this.pollMs * (0.75 + Math.random() / 2));
  }

  private stopPolling(): void {
    this.turn++;
    clearTimeout(this.timer);
  }

  private show(status: Status, trouble = ""): void {
    batch(() => {
      this.status.value = status;
      this.trouble.value = trouble;
    });
  }
}
