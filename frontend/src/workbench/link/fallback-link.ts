import { signal } from "@preact/signals";
import type { Control, ServerMessage } from "../../api/types";
import type { Link, LinkStatus } from "./link";

/** How long the first link may be down before the spare is tried. */
const PATIENCE_MS = 2500;

/** Uses a spare link whenever the first is down, as a socket is behind some schools' proxies. */
export class FallbackLink implements Link {
  readonly status = signal<LinkStatus>("connecting");
  private active: Link;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private subscriptions: (() => void)[] = [];

  constructor(
    private readonly first: Link,
    private readonly spare: Link & { unanswered: ReadonlySet<Control> },
  ) {
    this.active = first;
  }

  get isPolling(): boolean {
    return this.active === this.spare;
  }

  open(receive: (message: ServerMessage) => void): void {
    const { first, spare } = this;
    let interrupted: Control[] = [];
    this.subscriptions = [
      first.status.subscribe((status) => {
        if (status === "online" || status === "denied") {
          clearTimeout(this.timer);
          this.timer = undefined;
          if (this.active === spare) interrupted = [...spare.unanswered];
          this.use(first);
          spare.close();
        } else this.timer ??= setTimeout(() => spare.open(receive), PATIENCE_MS);
        if (this.active === first) this.status.value = status;
      }),
      spare.status.subscribe((status) => {
        if (status === "online") this.use(spare);
        if (this.active === spare) this.status.value = status;
      }),
    ];
    first.open((message) => {
      receive(message);
      if (message.type !== "state") return;
      // The student saw no break, so what they pressed during the handover must still happen.
      for (const control of interrupted.splice(0)) {
        if (control.type !== "restore") first.send(control);
      }
    });
  }

  send(control: Control): void {
    this.active.send(control);
  }

  close(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    clearTimeout(this.timer);
    this.first.close();
    this.spare.close();
  }

  private use(link: Link): void {
    if (link === this.active) return;
    this.active = link;
    // The other link has a playback of its own, which the workbench must hear begin.
    if (this.status.peek() === "online") this.status.value = "reconnecting";
  }
}
