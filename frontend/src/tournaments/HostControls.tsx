import { useState } from "preact/hooks";
import type { StageChoice } from "../api/generated/versus";
import { Button, Select } from "../design/controls";
import { t } from "../i18n";
import { isPlaying, type Whole } from "./live";

/** Sends a request to a path under the tournament's own, and shows what comes of it. */
export type Act = (method: string, path: string, body?: unknown) => void;

interface Props {
  now: Whole;
  act: Act;
  isBusy: boolean;
  challenges: StageChoice[];
}

/** The one thing that the host does next. */
export function HostControls({ now, act, isBusy, challenges }: Props) {
  const [challenge, setChallenge] = useState("surprise");
  const { round, board } = now;
  if (round) {
    return (
      <div class="row">
        <a class="button" href={round.url}>
          {t("Open the round")}
        </a>
        {round.phase === "lobby" && (
          <Button look="accent" aria-disabled={isBusy} onClick={() => act("POST", "/start")}>
            {t("Start the stage")}
          </Button>
        )}
      </div>
    );
  }
  const next = board.stages.length ? t("Draw the next stage") : t("Draw the first stage");
  return (
    <div class="row">
      <Select
        label={t("Challenge")}
        value={challenge}
        choices={challenges.map(({ slug, title }) => [slug, title])}
        onChange={setChallenge}
      />
      <Button
        look="primary"
        aria-disabled={isBusy}
        onClick={() => act("POST", "/stages", { challenge })}
      >
        {board.setback ? t("Play the stage again") : next}
      </Button>
    </div>
  );
}

export function RareActions({ now, act }: { now: Whole; act: Act }) {
  const { board, isHost } = now;
  const isIn = isPlaying(now);
  const button = (label: string, onClick: () => unknown, kind = "") => (
    <Button look={`small ${kind}`} onClick={onClick}>
      {label}
    </Button>
  );
  const afterAsking = (question: string, path: string) => () =>
    confirm(question) && act("POST", path);
  const leave = afterAsking(t("Withdraw? Your opponents will go on without you."), "/withdraw");
  const end = afterAsking(t("End the tournament now? No more stages can be played."), "/end");
  const lock = () => act("PATCH", "", { isLocked: !board.isLocked });
  return (
    <div class="row">
      {!isIn && button(isHost ? t("Play too") : t("Come back in"), () => act("POST", "/join"))}
      {isIn && button(t("Withdraw"), leave)}
      {isHost && button(board.isLocked ? t("Unlock entry") : t("Lock entry"), lock)}
      {isHost && button(t("End the tournament"), end, "danger")}
    </div>
  );
}
