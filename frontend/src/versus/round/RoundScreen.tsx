import "./stage.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RoundPage } from "../../api/generated/versus";
import { t } from "../../i18n";
import type { RoundFeed } from "./feed";
import { HostBar } from "./HostBar";
import { HostLobby, PlayerLobby } from "./Lobby";
import { Play } from "./Play";
import { Race } from "./Race";
import { RematchLink, rematchAddress } from "./RematchLink";
import { Results } from "./Results";

export interface ScreenProps {
  feed: RoundFeed;
  page: RoundPage;
}

function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="round-centre" role="status">
      <h1>{title}</h1>
      {children}
    </section>
  );
}

function Countdown({ feed }: { feed: RoundFeed }) {
  const seconds = feed.secondsToStart.value;
  return (
    <Message title={t("Get ready!")}>
      <p key={seconds} class="round-count" data-tone={seconds}>
        {seconds}
      </p>
    </Message>
  );
}

function Scene({ feed, page, isLive }: ScreenProps & { isLive: boolean }) {
  const { isHost, series, rematch } = feed.view.value;
  switch (feed.phase.value) {
    case "lobby":
      return isHost ? <HostLobby feed={feed} page={page} /> : <PlayerLobby feed={feed} />;
    case "countdown":
      return <Countdown feed={feed} />;
    case "running":
    case "grading":
      return <Race feed={feed} page={page} />;
    case "results":
      return <Results feed={feed} page={page} isLive={isLive} />;
    case "cancelled":
      return (
        <Message title={t("This round was cancelled.")}>
          <RematchLink code={rematch} page={page} />
          <a class={rematch ? "button" : "button accent"} href={series?.url ?? "/rounds/"}>
            {series ? t("Back to the tournament") : t("Join another round")}
          </a>
        </Message>
      );
  }
}

export function RoundScreen({ feed, page }: ScreenProps) {
  const { isHost, me, rematch } = feed.view.value;
  const phase = feed.phase.value;
  const first = useRef(page.round).current;
  const plays = me !== null && !page.isProjector;

  // Someone who opens old results stays on them; someone who is watching goes along.
  useEffect(() => {
    if (!rematch || first.rematch) return;
    location.assign(rematchAddress(rematch, page));
  }, [rematch, first, page]);

  // Fetched while waiting, so that a slow connection loses no playing time.
  useEffect(() => {
    if (plays && first.phase !== "results") import("./bench").catch(() => {});
  }, [plays, first]);

  if (feed.shutOut.value !== null) {
    return (
      <div class="round-stage">
        <Message title={t("You are no longer in this round.")}>
          <p>{feed.shutOut.value}</p>
          <a class="button accent" href="/rounds/">
            {t("Join another round")}
          </a>
        </Message>
      </div>
    );
  }
  if (plays && (phase === "running" || phase === "grading")) return <Play feed={feed} />;
  return (
    <div class="round-stage">
      {feed.isCutOff.value && (
        <p class="notice warning" role="alert">
          {t("Connection lost. Reconnecting…")}
        </p>
      )}
      <Scene feed={feed} page={page} isLive={first.phase !== "results"} />
      {isHost && <HostBar feed={feed} page={page} />}
    </div>
  );
}
