import type { GameView, SideView, StageView, TournamentBoard } from "../api/generated/versus";
import { formatScore, t } from "../i18n";
import { nameOf, reasonOf, stageName } from "./words";
import "./games.css";

export interface Viewing {
  board: TournamentBoard;
  you: number | null;
}

function Side({ board, you, game, side }: Viewing & { game: GameView; side: SideView | null }) {
  if (!side) return <div class="tn-side tn-empty" />;
  const hasWon = game.winner === side.player;
  const hasLost = game.winner !== null && !hasWon;
  const unscored = side.hasSent ? t("no score") : "–";
  return (
    <div class={`tn-side ${hasWon ? "tn-won" : ""} ${hasLost ? "tn-lost" : ""}`}>
      <span class="tn-name">{nameOf(board, side.player)}</span>
      {side.player === you && <span class="chip">{t("you")}</span>}
      {game.reason && (
        <span class="tn-score">{side.score === null ? unscored : formatScore(side.score)}</span>
      )}
      {hasWon && (
        <span class="tn-tick" role="img" aria-label={t("wins")}>
          ✓
        </span>
      )}
    </div>
  );
}

function GameCard({ game, isAhead, ...viewing }: Viewing & { game: GameView; isAhead?: boolean }) {
  const reason = isAhead ? "" : reasonOf(viewing.board, game);
  const isYours = game.sides.some((side) => side?.player === viewing.you);
  const sides = reason ? game.sides.filter(Boolean) : game.sides;
  return (
    <div class={`tn-game ${isYours ? "tn-yours" : ""} ${isAhead ? "tn-ahead" : ""}`}>
      {sides.map((side, index) => (
        <Side key={index} {...viewing} game={game} side={side} />
      ))}
      {reason && <div class="tn-reason">{reason}</div>}
    </div>
  );
}

function StageHeading({ board, number }: { board: TournamentBoard; number: number }) {
  const stage = board.stages[number - 1];
  const name = stageName(board, number);
  return <h3>{stage?.isPlayed && stage.roundUrl ? <a href={stage.roundUrl}>{name}</a> : name}</h3>;
}

/** The games that winners have moved into, for a stage that is not drawn yet. */
function gamesAfter(games: GameView[]): GameView[] {
  const sides = games.map(({ winner }) =>
    winner === null ? null : { player: winner, hasSent: false, score: null },
  );
  return Array.from({ length: games.length / 2 }, (_, index) => ({
    sides: sides.slice(2 * index, 2 * index + 2),
    winner: null,
    reason: null,
  }));
}

export function Bracket(viewing: Viewing) {
  const { board } = viewing;
  const columns = board.stages.map((stage) => stage.games);
  for (let last = columns.at(-1); last && last.length > 1; last = columns.at(-1)) {
    columns.push(gamesAfter(last));
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="card tn-bracket" aria-label={t("Bracket")} tabIndex={0}>
      {columns.map((games, index) => (
        <div class="tn-column" key={index}>
          <StageHeading board={board} number={index + 1} />
          <ol>
            {games.map((game, position) => (
              <li key={position}>
                <GameCard {...viewing} game={game} isAhead={index >= board.stages.length} />
              </li>
            ))}
          </ol>
        </div>
      ))}
      <div class="tn-column tn-cup">
        <h3>{t("Champion")}</h3>
        <ol>
          <li>
            <div class={`tn-game ${board.champion === null ? "tn-ahead" : "tn-crowned"}`}>
              {board.champion === null ? "?" : nameOf(board, board.champion)}
            </div>
          </li>
        </ol>
      </div>
    </section>
  );
}

export function StageGames({ stage, ...viewing }: Viewing & { stage: StageView }) {
  return (
    <section class="card">
      <StageHeading board={viewing.board} number={stage.number} />
      <ol class="tn-games">
        {stage.games.map((game, position) => (
          <li key={position}>
            <GameCard {...viewing} game={game} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function LeagueStages({ board }: Viewing) {
  const played = board.stages.filter((stage) => stage.isPlayed && stage.roundUrl);
  return (
    <div class="row">
      {played.map(({ number, roundUrl }) => (
        <a key={number} class="button small" href={roundUrl ?? undefined}>
          {t("Results of stage {number}", { number })}
        </a>
      ))}
    </div>
  );
}
