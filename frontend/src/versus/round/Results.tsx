import "./Results.css";
import { useEffect, useState } from "preact/hooks";
import type { RoundView, StandingView } from "../../api/generated/versus";
import { Button } from "../../design/controls";
import { formatScore, t } from "../../i18n";
import { Stars } from "../../workbench/ui/Stars";
import { Downloads, DownloadsByName } from "../Downloads";
import type { RoundFeed } from "./feed";
import { useRoundData } from "./loading";
import { Podium, REVEAL_MS } from "./Podium";
import { RematchLink } from "./RematchLink";
import { Replays } from "./Replays";
import type { ScreenProps } from "./RoundScreen";
import { clockText, describeRule, describeStanding, nameOf } from "./words";

interface TableProps {
  view: RoundView;
  standings: StandingView[];
  onWatch(row: StandingView): void;
}

function mayWatch({ isHost, me }: RoundView, row: StandingView): boolean {
  return row.hasProgram && (isHost || row.playerId === me?.id || row.isShared);
}

function Table({ view, standings, onWatch }: TableProps) {
  return (
    <table class="table" aria-label={t("Standings")}>
      <thead>
        <tr>
          <th class="number">{t("Rank")}</th>
          <th>{t("Player")}</th>
          <th>{t("Result")}</th>
          <th class="number">{t("Completion")}</th>
          <th class="number">{t("Sent at")}</th>
          <th>{t("Replay")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.playerId} aria-current={row.playerId === view.me?.id}>
            <td class="number">{row.rank}</td>
            <th scope="row">
              <bdi>{nameOf(row)}</bdi>
            </th>
            <td>
              {describeStanding(row, view.ranking)}{" "}
              {row.group === "finished" && <Stars count={row.stars} />}
            </td>
            <td class="number">{row.completion !== null && formatScore(row.completion)}</td>
            <td class="number">
              {row.arrivedAfterMs !== null && clockText(Math.floor(row.arrivedAfterMs / 1000))}
            </td>
            <td>
              {mayWatch(view, row) && (
                <Button look="small" onClick={() => onWatch(row)}>
                  {t("Watch")}
                </Button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WholeTable({ feed, ...shown }: TableProps & { feed: RoundFeed }) {
  const whole = useRoundData<RoundView>(feed, "");
  const standings = (typeof whole !== "string" && whole?.standings) || shown.standings;
  return <Table {...shown} standings={standings} />;
}

/** `isLive`: the round ended before this person's eyes, so the podium is revealed step by step. */
export function Results({ feed, page, isLive }: ScreenProps & { isLive: boolean }) {
  const view = feed.view.value;
  const { standings = [], me, series, rematch, playerCount } = view;
  const podium = standings.filter((row) => row.isOnPodium).slice(0, 3);
  const [isRevealing, setRevealing] = useState(
    () => isLive && podium.length > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches,
  );
  const [watched, watch] = useState<StandingView[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRevealing(false), REVEAL_MS);
    return () => clearTimeout(timer);
  }, []);

  const stillAllowed = watched.filter((row) => mayWatch(view, row));
  if (stillAllowed.length > 0) {
    return <Replays feed={feed} rows={stillAllowed} onClose={() => watch([])} />;
  }
  const file = `/rounds/${view.code}/results`;
  const top = podium.filter((row) => mayWatch(view, row));
  const table = { view, standings, onWatch: (row: StandingView) => watch([row]) };
  return (
    <div class="round-results">
      <h1>{view.challengeTitle}</h1>
      <Podium rows={podium} ranking={view.ranking} isRevealing={isRevealing} />
      <div class="stack round-after" data-waiting={isRevealing}>
        {me?.standing && (
          <p class="round-own" role="status">
            {t("Your place: {rank} of {all}", { rank: me.standing.rank, all: playerCount })}
          </p>
        )}
        <p class="row">
          {top.length > 0 && (view.isHost || view.mayStudy) && (
            <Button look="primary" onClick={() => watch(top)}>
              {t("Replay the top programs")}
            </Button>
          )}
          {series && (
            <a class="button accent" href={series.url}>
              {t("Back to the tournament")}
            </a>
          )}
          <RematchLink code={rematch} page={page} />
        </p>
        <section class="card table-scroll">
          {showsAll ? <WholeTable feed={feed} {...table} /> : <Table {...table} />}
          {!showsAll && playerCount > standings.length && (
            <Button onClick={() => setShowsAll(true)}>{t("Show everyone")}</Button>
          )}
          <p class="muted">{describeRule(view)}</p>
          <div class="row round-downloads">
            <Downloads label={t("Download the results")} path={file} />
            {page.classes.length > 0 && <DownloadsByName path={file} />}
          </div>
        </section>
      </div>
    </div>
  );
}
