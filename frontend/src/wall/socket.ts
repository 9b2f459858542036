import type { ReadonlySignal } from "@preact/signals";
import type { Control } from "../api/types";
import type { LinkStatus } from "../workbench/link/link";
import { SocketLink } from "../workbench/link/socket-link";

const HOLD_EVERY_MS = 20_000;

export interface Socket {
  status: ReadonlySignal<LinkStatus>;
  close(): void;
}

/** Opens `/ws/{path}`, which reconnects by itself. */
export function openSocket<Message>(path: string, receive: (message: Message) => void): SocketLink {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const link = new SocketLink(`${scheme}://${location.host}/ws/${path}`);
  link.open((message) => receive(message as Message));
  return link;
}

/** A teacher's socket also says that its page is awake, which keeps "Eyes on me" from lapsing. */
export function openTeacherSocket<Message>(
  path: string,
  receive: (message: Message) => void,
): Socket {
  const link = openSocket(path, receive);
  const hold = (): void => link.send({ type: "hold" } as unknown as Control);
  const timer = setInterval(hold, HOLD_EVERY_MS);
  const unsubscribe = link.status.subscribe(hold);
  return {
    status: link.status,
    close() {
      clearInterval(timer);
      unsubscribe();
      link.close();
    },
  };
}
