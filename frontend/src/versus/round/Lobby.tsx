import "./Lobby.css";
import type { RoundView } from "../../api/generated/versus";
import { t, tn } from "../../i18n";
import { Qr } from "../Qr";
import { Crowd } from "./Crowd";
import type { RoundFeed } from "./feed";
import { ReturnCode } from "./ReturnCode";
import type { ScreenProps } from "./RoundScreen";
import { clockText, describeRule } from "./words";

function Rules({ view }: { view: RoundView }) {
  return (
    <section class="round-rules" aria-label={t("Rules")}>
      <p class="row">
        <span class="chip">
          {view.isSurprise ? t("Surprise challenge") : t("Secret challenge")}
        </span>
        <span class="chip">
          {t("{time} to play", { time: clockText(view.durationS + (view.me?.extraS ?? 0)) })}
        </span>
        {view.isClassOnly && <span class="chip">{t("One class only")}</span>}
        {view.isLocked && <span class="chip warning">{t("Locked")}</span>}
      </p>
      <p>
        <strong>{describeRule(view)}</strong>{" "}
        {t(
          "Submit as often as you like: your best counts. Finished runs come before refused ones, and both must beat doing nothing.",
        )}
      </p>
    </section>
  );
}

/** How to get in, or for a tournament's stage, which tournament it is. */
export function Invitation({ feed, page }: ScreenProps) {
  const { code, series } = feed.view.value;
  if (series) return <h1 class="round-series">{series.title}</h1>;
  return (
    <section class="row round-invitation">
      <div>
        <h1>{t("Join at {address}", { address: page.joinAddress.replace(/^\w+:\/\//, "") })}</h1>
        <p class="round-code" role="img" aria-label={t("Code {code}", { code })}>
          {[...code].map((letter, place) => (
            <span key={place}>{letter}</span>
          ))}
        </p>
      </div>
      <Qr look="round-qr" label={t("QR code to join")} />
    </section>
  );
}

function Waiting({ feed }: { feed: RoundFeed }) {
  const { hereCount: count, playerCount, isHost } = feed.view.value;
  const awaited = isHost ? playerCount - count : 0;
  return (
    <section class="round-waiting">
      <h2 aria-live="polite">
        {count
          ? tn("{count} player is in", "{count} players are in", count)
          : t("Nobody is in yet")}{" "}
        {awaited > 0 && (
          <small>{tn("{count} is not here yet", "{count} are not here yet", awaited)}</small>
        )}
      </h2>
      <Crowd feed={feed} />
    </section>
  );
}

export function HostLobby({ feed, page }: ScreenProps) {
  return (
    <div class="round-lobby" data-crowded={feed.view.value.playerCount > 12}>
      <Invitation feed={feed} page={page} />
      <Rules view={feed.view.value} />
      <Waiting feed={feed} />
      {page.isLocalOnly && (
        <p class="round-aside">
          {t("Only this computer can open that address. For a class, start Rigroom with --lan.")}
        </p>
      )}
    </div>
  );
}

export function PlayerLobby({ feed }: { feed: RoundFeed }) {
  const view = feed.view.value;
  return (
    <div class="round-lobby">
      <header>
        <h1 class="round-welcome">{t("You are in, {name}!", { name: view.me?.nickname ?? "" })}</h1>
        <p class="round-pulse">{t("Waiting for the host to start…")}</p>
        <ReturnCode code={view.me?.returnCode} />
      </header>
      <Rules view={view} />
      <Waiting feed={feed} />
    </div>
  );
}
