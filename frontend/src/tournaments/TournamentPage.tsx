import { useEffect, useState } from "preact/hooks";
import type { TournamentSetup } from "../api/generated/versus";
import { request } from "../api/http";
import { useAction } from "../api/use-failure";
import { Failure } from "../design/controls";
import { t, tn } from "../i18n";
import { Downloads, DownloadsByName } from "../versus/Downloads";
import { ReturnCode } from "../versus/round/ReturnCode";
import { clockText } from "../versus/round/words";
import { Champion } from "./Champion";
import { hasBeenTo } from "./carry";
import { Field, Invitation } from "./Field";
import { Bracket, LeagueStages, StageGames } from "./Games";
import { type Act, HostControls, RareActions } from "./HostControls";
import { isPlaying, useTournament, type Whole } from "./live";
import { Table } from "./Table";
import { formatName, newsFor, rulesOf, shortening, stageName } from "./words";
import "./page.css";

function Clock({ closesAt, aheadMs }: { closesAt: string; aheadMs: number }) {
  const [time, setTime] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setTime(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((Date.parse(closesAt) - time - aheadMs) / 1000));
  return (
    <span class="tn-clock" role="timer">
      {left ? clockText(left) : t("Finishing…")}
    </span>
  );
}

function headline({ board, round }: Whole): string {
  const last = board.stages.at(-1);
  if (board.setback === "cancelled") return t("That stage was cancelled, so it does not count.");
  if (board.setback) return t("No game was played in that stage, so it does not count.");
  if (!last) return t("Waiting for players");
  const stage = stageName(board, last.number);
  if (!round) return t("{stage}: the results are in", { stage });
  return round.phase === "lobby"
    ? t("{stage}: get ready", { stage })
    : t("{stage}: playing now", { stage });
}

function Results({ now }: { now: Whole }) {
  const viewing = { board: now.board, you: now.you };
  const { format, stages, table } = now.board;
  if (format === "knockout") return <Bracket {...viewing} />;
  const games = stages.map((stage) => <StageGames key={stage.number} {...viewing} stage={stage} />);
  const playedCount = stages.filter((stage) => stage.isPlayed).length;
  return (
    <>
      {format !== "league" && games.slice(playedCount)}
      {table.length > 0 && <Table {...viewing} />}
      {format === "league" ? <LeagueStages {...viewing} /> : games.slice(0, playedCount).reverse()}
    </>
  );
}

export function TournamentPage({ setup }: { setup: TournamentSetup }) {
  const { now, trouble, isShutOut, take } = useTournament(setup.snapshot.code, setup.snapshot);
  const [attempt, problem] = useAction();
  const [isBusy, setBusy] = useState(false);

  const round = now && isPlaying(now) ? now.round : null;
  const isOn = round?.phase === "countdown" || round?.phase === "running";
  useEffect(() => {
    if (isOn && !hasBeenTo(round.code)) location.assign(round.url);
  }, [isOn, round?.code]);

  if (!now || isShutOut) return <Failure text={trouble} />;

  const act: Act = async (method, path, body) => {
    if (isBusy) return;
    setBusy(true);
    const send = async () => take(await request(method, `tournaments/${now.code}${path}`, body));
    await attempt(send).finally(() => setBusy(false));
  };

  const { board, you } = now;
  const last = board.stages.at(-1);
  const news = last && you !== null && isPlaying(now) ? newsFor(board, last, you) : "";
  const minutes = Math.max(1, Math.round(board.durationS / 60));
  return (
    <div class="stack">
      <header class="row spread">
        <h1>{board.title}</h1>
        <div class="row">
          <span class="chip">{formatName(board)}</span>
          <span class="chip">
            {tn("{count} minute a stage", "{count} minutes a stage", minutes)}
          </span>
          {!board.isOver && <span class="chip">{t("Code {code}", { code: now.code })}</span>}
        </div>
      </header>
      <ReturnCode code={now.returnCode} />
      <Failure text={problem || (trouble && `${trouble} ${t("Trying again…")}`)} />
      {board.champion !== null && <Champion board={board} player={board.champion} />}
      {board.isOver && board.champion === null && (
        <p class="notice">{t("This tournament ended without a champion.")}</p>
      )}
      {!board.isOver && (
        <section class="card row spread tn-now">
          <div role="status">
            <h2>{headline(now)}</h2>
            {news && <p class="tn-news">{news}</p>}
            {isPlaying(now) && !isOn && (
              <p class="muted">{t("Stay here. You will be taken to each stage when it starts.")}</p>
            )}
          </div>
          {now.round?.closesAt && (
            <Clock closesAt={now.round.closesAt} aheadMs={now.clockAheadMs} />
          )}
          {now.isHost && (
            <HostControls now={now} act={act} isBusy={isBusy} challenges={setup.challenges} />
          )}
          {!now.isHost && round && (
            <a class="button accent" href={round.url}>
              {t("Go to the round")}
            </a>
          )}
        </section>
      )}
      {shortening(board) && <p class="notice">{shortening(board)}</p>}
      {last && <Results now={now} />}
      {board.table.length > 0 && (
        <div class="row">
          <Downloads label={t("Download the table")} path={`/tournaments/${now.code}/table`} />
          {setup.teaches && <DownloadsByName path={`/tournaments/${now.code}/table`} />}
          <Downloads label={t("Download the games")} path={`/tournaments/${now.code}/games`} />
        </div>
      )}
      {!board.isOver && (
        <div class={`tn-entry ${last ? "tn-late" : ""}`}>
          <Invitation now={now} setup={setup} />
          <Field now={now} act={act} />
        </div>
      )}
      <footer class="row spread">
        <p class="muted tn-rules">{rulesOf(board)}</p>
        {!board.isOver && <RareActions now={now} act={act} />}
      </footer>
    </div>
  );
}
