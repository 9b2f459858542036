import type { ReadonlySignal } from "@preact/signals";
import type { Status } from "../../api/socket";
import type { Control, ServerMessage } from "../../api/types";

export type LinkStatus = Status;

/**
 * Carries controls to the engine and its messages back.
 *
 * Each time `status` becomes `online` a new playback begins, whose first frame and `idle` state
 * follow. Nothing is delivered before that, nor synchronously from `send`.
 */
export interface Link {
  readonly status: ReadonlySignal<LinkStatus>;
  /** True while it goes by HTTP, so that the server holds no connection for it. */
  readonly isPolling?: boolean;
  /** Called once, when the workbench is ready for messages. */
  open(receive: (message: ServerMessage) => void): void;
  /** Dropped unless the link is online. */
  send(control: Control): void;
  close(): void;
}
