import "./Replays.css";
import { useState } from "preact/hooks";
import type { StandingView, StudiedProgram } from "../../api/generated/versus";
import type { Program, WorkbenchSetup } from "../../api/types";
import { Button } from "../../design/controls";
import { t } from "../../i18n";
import type { Player } from "../../workbench/playback/player";
import { RunViewer } from "../../workbench/viewer/RunViewer";
import { Badge } from "./Crowd";
import type { RoundFeed } from "./feed";
import { useRoundData } from "./loading";
import { nameOf } from "./words";

interface LaneProps {
  feed: RoundFeed;
  setup: WorkbenchSetup;
  row: StandingView;
  showBlocks: boolean;
  onReady(player: Player): void;
}

function Lane({ feed, setup, row, ...viewing }: LaneProps) {
  const found = useRoundData<StudiedProgram>(feed, `/players/${row.playerId}/program`);
  return (
    <section class="card round-lane" aria-label={nameOf(row)}>
      <h2>
        <Badge id={row.playerId} nickname={row.nickname} /> {row.rank}. <bdi>{nameOf(row)}</bdi>
      </h2>
      {typeof found === "string" && <p class="notice error">{found}</p>}
      {found !== null && typeof found !== "string" && (
        <RunViewer
          challenge={setup.challenge}
          context={setup.context}
          program={found.program as unknown as Program}
          {...viewing}
        />
      )}
    </section>
  );
}

interface ReplaysProps {
  feed: RoundFeed;
  rows: StandingView[];
  onClose(): void;
}

/** Programs side by side. They set off together once all have loaded. */
export function Replays({ feed, rows, onClose }: ReplaysProps) {
  const setup = useRoundData<WorkbenchSetup>(feed, "/workbench");
  const [players] = useState(() => new Map<number, Player>());
  // On a projector, showing the blocks is the host's own step.
  const [showBlocks, setShowBlocks] = useState(!feed.view.peek().isHost);
  function playTogether(): void {
    for (const player of players.values()) {
      player.seek(0);
      player.play();
    }
  }
  function noteReady(row: StandingView, player: Player): void {
    players.set(row.playerId, player);
    const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (players.size === rows.length && mayMove) playTogether();
  }
  return (
    <div class="round-replays">
      <div class="row">
        <Button onClick={onClose}>{t("Back to the results")}</Button>
        <Button look="primary" onClick={playTogether}>
          {t("Play from the start")}
        </Button>
        <Button aria-pressed={showBlocks} onClick={() => setShowBlocks(!showBlocks)}>
          {t("Show the blocks")}
        </Button>
      </div>
      {typeof setup === "string" && <p class="notice error">{setup}</p>}
      <div class="round-lanes">
        {setup !== null &&
          typeof setup !== "string" &&
          rows.map((row) => (
            <Lane
              key={row.playerId}
              {...{ feed, setup, row, showBlocks }}
              onReady={(player) => noteReady(row, player)}
            />
          ))}
      </div>
    </div>
  );
}
