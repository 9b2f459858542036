import { signal } from "@preact/signals";
import { backoffMs } from "./backoff";

/** `denied` is final: this person has no access, so trying again is pointless. */
export type Status = "connecting" | "online" | "reconnecting" | "denied";

/** The server has ended it, and `onclose` is still to come. */
const CLOSING = 2;
export const QUIET_MS = 5000;
export const ANSWER_MS = 8000;
const NO_ACCESS = 4403;

export function socketUrl(path: string): string {
  return `${location.origin.replace("http", "ws")}/ws/${path}`;
}

/** A websocket that comes back by itself after it closes or falls silent. */
export class Socket<Heard extends { type: string }, Said> {
  readonly status = signal<Status>("connecting");
  private socket: WebSocket | null = null;
  private receive: (message: Heard) => void = () => {};
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly url: string) {}

  open(receive: (message: Heard) => void): void {
    this.receive = receive;
    this.connect();
  }

  send(message: Said | { type: "ping" }): void {
    const isOpen = this.status.peek() === "online" && this.socket?.readyState !== CLOSING;
    if (isOpen) this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private connect(): void {
    this.socket = new WebSocket(this.url);
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = (event) => this.lose(event.code === NO_ACCESS);
    this.after(ANSWER_MS, () => this.lose(false));
  }

  // Only a message proves the link: the server also accepts a socket in order to refuse it.
  private hear(message: Heard): void {
    this.failures = 0;
    this.after(QUIET_MS, () => {
      this.send({ type: "ping" });
      this.after(ANSWER_MS, () => this.lose(false));
    });
    this.status.value = "online";
    if (message.type !== "pong") this.receive(message);
  }

  private lose(isDenied: boolean): void {
    this.close();
    this.status.value = isDenied ? "denied" : "reconnecting";
    if (!isDenied) this.after(backoffMs(this.failures++), () => this.connect());
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
