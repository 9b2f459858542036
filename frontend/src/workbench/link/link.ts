import type { ReadonlySignal } from "@preact/signals";
import type { Control, ServerMessage } from "../../api/types";

/** `denied` is final: this person may not use the challenge, so trying again is pointless. */
export type LinkStatus = "connecting" | "online" | "reconnecting" | "denied";

/**
 * Carries controls to the engine and its messages back.
 *
 * Each time `status` becomes `online` a new playback begins, whose first frame and `idle` state
 * follow. Nothing is delivered before that, nor synchronously from `send`.
 */
export interface Link {
  readonly status: ReadonlySignal<LinkStatus>;
  /** Called once, when the workbench is ready for messages. */
  open(receive: (message: ServerMessage) => void): void;
  /** Dropped unless the link is online. */
  send(control: Control): void;
  close(): void;
}
