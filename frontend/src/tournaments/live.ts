/** Follows a tournament: by socket, and by asking, which is all there is where sockets are blocked. */

import { useEffect, useState } from "preact/hooks";
import { backoffMs } from "../api/backoff";
import type { TournamentBoard, TournamentSnapshot } from "../api/generated/versus";
import { RequestError, request } from "../api/http";

const ASK_EVERY_MS = 1500;
// A socket can lose a message, or die without saying so.
const CHECK_EVERY_MS = 6000;

export type Whole = TournamentSnapshot & { board: TournamentBoard; clockAheadMs: number };

export interface Live {
  now: Whole | null;
  /** Why it is not up to date, or empty. */
  trouble: string;
  isShutOut: boolean;
  take(snapshot: TournamentSnapshot): void;
}

/** Answers can overtake each other, and one without a board keeps the last. */
export function merged(old: Whole | null, next: TournamentSnapshot): Whole | null {
  const board = next.board ?? (old?.revision === next.revision ? old.board : null);
  const sentAt = Date.parse(next.serverTime);
  const isSame = old?.revision === next.revision;
  const isOlder =
    old && (next.revision < old.revision || (isSame && sentAt < Date.parse(old.serverTime)));
  return !board || isOlder ? old : { ...next, board, clockAheadMs: sentAt - Date.now() };
}

export function useTournament(code: string, first?: TournamentSnapshot): Live {
  const [now, setNow] = useState(() => (first ? merged(null, first) : null));
  const [trouble, setTrouble] = useState("");
  const [isShutOut, setShutOut] = useState(false);
  const take = (snapshot: TournamentSnapshot) => {
    setNow((old) => merged(old, snapshot));
    setTrouble("");
  };

  useEffect(() => {
    let known = first?.revision ?? -1;
    let heardAt = first ? Date.now() : 0;
    let socket: WebSocket | undefined;
    let failures = 0;
    let reconnectAt = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;

    function heard(snapshot: TournamentSnapshot): void {
      known = Math.max(known, snapshot.revision);
      heardAt = Date.now();
      take(snapshot);
    }

    function connect(): void {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/tournaments/${code}/`);
      socket.onmessage = (event) => {
        const message = JSON.parse(event.data);
        if (message.type !== "tournament") return;
        failures = 0;
        heard(message);
      };
      socket.onclose = () => {
        socket = undefined;
        reconnectAt = Date.now() + backoffMs(failures++, 1000, 60_000);
      };
    }

    async function tick(): Promise<void> {
      const isListening = socket?.readyState === WebSocket.OPEN;
      if (!socket && Date.now() >= reconnectAt) connect();
      if (Date.now() - heardAt >= (isListening ? CHECK_EVERY_MS : ASK_EVERY_MS)) {
        try {
          heard(await request("GET", `tournaments/${code}?known=${known}`));
        } catch (error) {
          if (!(error instanceof RequestError)) throw error;
          setTrouble(error.message);
          if (!error.isWorthRetrying) return setShutOut(true);
        }
      }
      if (!isStopped) timer = setTimeout(tick, ASK_EVERY_MS);
    }

    void tick();
    return () => {
      isStopped = true;
      clearTimeout(timer);
      socket?.close();
    };
  }, [code]);

  return { now, trouble, isShutOut, take };
}

export function isPlaying({ board, you }: Whole): boolean {
  return board.entrants.some((entrant) => entrant.id === you && !entrant.hasLeft);
}
