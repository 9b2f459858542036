import { backoffMs } from "../../api/backoff";
import type { Control, ErrorMessage } from "../../api/types";

const TRY_AGAIN = ["busy", "too-fast"];

interface Sent {
  control: Control;
  failures: number;
  timer?: ReturnType<typeof setTimeout>;
}

// A control supersedes the one before it in its lane, so a retried Run never follows a Reset.
function laneOf(type: string): string {
  return type === "inspect" || type === "speed" ? type : "playback";
}

/** Sends controls, and sends them again when the engine asks for that. */
export class Outbox {
  private readonly latest = new Map<string, Sent>();

  constructor(private readonly transmit: (control: Control) => void) {}

  send(control: Control): void {
    const lane = laneOf(control.type);
    clearTimeout(this.latest.get(lane)?.timer);
    this.latest.set(lane, { control, failures: 0 });
    this.transmit(control);
  }

  /** True if the error only meant "not now", and has been taken care of. */
  retries({ control, errors }: ErrorMessage): boolean {
    if (control === null || !errors.some(({ code }) => TRY_AGAIN.includes(code))) return false;
    const sent = this.latest.get(laneOf(control));
    if (sent?.control.type === control) {
      clearTimeout(sent.timer);
      sent.timer = setTimeout(() => this.transmit(sent.control), backoffMs(sent.failures++));
    }
    return true;
  }

  clear(): void {
    for (const sent of this.latest.values()) clearTimeout(sent.timer);
    this.latest.clear();
  }
}
