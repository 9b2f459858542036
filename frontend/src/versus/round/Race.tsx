import "./Race.css";
import type { WorkbenchSetup } from "../../api/types";
import { t } from "../../i18n";
import { Crowd } from "./Crowd";
import type { RoundFeed } from "./feed";
import { Invitation } from "./Lobby";
import { useRoundData } from "./loading";
import type { ScreenProps } from "./RoundScreen";
import { clockText, HURRY_S } from "./words";

function Dial({ feed }: { feed: RoundFeed }) {
  const { startsAt, closesAt } = feed.view.value;
  const left = feed.secondsLeft.value;
  // The class is not shown whose time goes on, or for how long.
  const goesOn = feed.lastSecondsLeft.value > 0;
  const share = Math.min(1, (left * 1000) / ((closesAt ?? 1) - (startsAt ?? 0)));
  return (
    <div class="round-dial" data-hurry={left > 0 && left <= HURRY_S}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" />
        <circle cx="50" cy="50" r="45" pathLength={1} style={{ strokeDashoffset: 1 - share }} />
      </svg>
      <p role="timer" aria-label={t("Time left")}>
        {clockText(left)}
        {left === 0 && <small>{goesOn ? t("Finishing…") : t("Scoring…")}</small>}
      </p>
    </div>
  );
}

function Goal({ feed }: { feed: RoundFeed }) {
  const setup = useRoundData<WorkbenchSetup>(feed, "/workbench");
  if (setup === null || typeof setup === "string") return <div />;
  const { slug, version, title } = setup.challenge;
  const query = new URLSearchParams({ context: setup.context });
  return (
    <figure class="round-goal">
      <img src={`/challenges/${slug}/${version}/goal.svg?${query}`} alt={t("The goal")} />
      <figcaption>{title}</figcaption>
    </figure>
  );
}

/** The projector while a round is played. It shows who has submitted, and never how well. */
export function Race({ feed, page }: ScreenProps) {
  const { players, hereCount } = feed.view.value;
  const sent = players.filter((player) => player.hasSubmitted).length;
  return (
    <div class="round-race">
      <Goal feed={feed} />
      <Dial feed={feed} />
      <Invitation feed={feed} page={page} />
      <section class="round-waiting">
        <h2>{t("{sent} of {all} have submitted", { sent, all: hereCount })}</h2>
        <Crowd feed={feed} />
      </section>
    </div>
  );
}
