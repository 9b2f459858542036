import { useEffect, useMemo, useState } from "preact/hooks";
import type { TournamentBoard, TournamentSnapshot } from "../api/generated/versus";
import { Live } from "../api/live";

export type Whole = TournamentSnapshot & { board: TournamentBoard; clockAheadMs: number };

export interface Following {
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

export function useTournament(code: string, first?: TournamentSnapshot): Following {
  const [now, setNow] = useState(() => (first ? merged(null, first) : null));
  const live = useMemo(
    () => new Live<TournamentSnapshot & { type: "tournament" }>(`tournaments/${code}/`),
    [code],
  );

  useEffect(() => {
    let heard = first?.revision ?? 0;
    let heardAt = first ? Date.parse(first.serverTime) : 0;
    live.open((snapshot) => {
      // These come in order, so a lower revision is a restored backup.
      const isRestored = snapshot.revision < heard;
      heard = snapshot.revision;
      // And an earlier time is a server whose clock was set back.
      const { serverTime } = snapshot;
      const isSetBack = Date.parse(serverTime) < heardAt;
      heardAt = Date.parse(serverTime);
      setNow((old) => {
        const kept = old && isSetBack ? { ...old, serverTime } : old;
        return merged(isRestored ? null : kept, snapshot);
      });
    });
    return () => live.close();
  }, [live]);

  return {
    now,
    trouble: live.trouble.value,
    isShutOut: live.status.value === "denied",
    take: (snapshot) => setNow((old) => merged(old, snapshot)),
  };
}

export function isPlaying({ board, you }: Whole): boolean {
  return board.entrants.some((entrant) => entrant.id === you && !entrant.hasLeft);
}
