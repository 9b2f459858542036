import type { ServerMessage } from "../../api/types";

type Receive = (message: ServerMessage) => void;

/**
 * Passes on a run's first messages together, so that the page is drawn once for them all.
 * The engine follows fresh frames at once with any trace and log, and then the state.
 */
export function inWholeAnswers(receive: Receive): Receive {
  let held: ServerMessage[] = [];
  return (message) => {
    // Whatever is still held came down a connection that has since been lost.
    if (message.type === "frames" && message.fresh) held = [message];
    else if (held.length && (message.type === "trace" || message.type === "log")) {
      held.push(message);
    } else {
      if (message.type === "state") for (const earlier of held.splice(0)) receive(earlier);
      receive(message);
    }
  };
}
