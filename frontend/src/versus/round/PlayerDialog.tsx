import { useState } from "preact/hooks";
import type { PlayerView } from "../../api/generated/versus";
import { Button, Failure } from "../../design/controls";
import { Dialog } from "../../design/Dialog";
import { t } from "../../i18n";
import type { RoundFeed } from "./feed";
import { useHosting } from "./hosting";
import { clockText, nameOf } from "./words";

interface PlayerDialogProps {
  feed: RoundFeed;
  player: PlayerView;
  onClose(): void;
}

export function PlayerDialog({ feed, player, onClose }: PlayerDialogProps) {
  const { act, problem } = useHosting(feed);
  const [nickname, setNickname] = useState(player.nickname);
  const [isRemoving, setRemoving] = useState(false);
  const path = `/players/${player.id}`;
  const { series } = feed.view.value;
  const removal = series ? t("Remove from the tournament") : t("Remove from the round");
  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (await act("PATCH", path, { nickname })) onClose();
  }
  return (
    <Dialog title={nameOf(player)} onClose={onClose}>
      <form class="row" onSubmit={rename}>
        <input
          class="input"
          aria-label={t("Nickname")}
          required
          value={nickname}
          onInput={(event) => setNickname(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t("Rename")}
        </button>
      </form>
      {/* Folded away, since this dialog is often on the projector. */}
      <details>
        <summary>{t("Extra time")}</summary>
        <div class="row">
          <span role="status">{t("Extra time: {time}", { time: clockText(player.extraS) })}</span>
          {[30, 60, 300].map((seconds) => (
            <Button
              key={seconds}
              look="small"
              onClick={() => act("POST", "/time", { seconds, playerId: player.id })}
            >
              +{clockText(seconds)}
            </Button>
          ))}
          {player.extraS > 0 && feed.phase.value === "lobby" && (
            <Button look="small" onClick={() => act("DELETE", `${path}/time`)}>
              {t("Take it back")}
            </Button>
          )}
        </div>
      </details>
      <Failure text={problem} />
      <div class="row spread">
        <Button
          look="danger"
          onClick={() => (isRemoving ? act("DELETE", path) : setRemoving(true))}
        >
          {isRemoving ? t("Yes, remove for good") : removal}
        </Button>
        <Button look="primary" onClick={onClose}>
          {t("Done")}
        </Button>
      </div>
    </Dialog>
  );
}
