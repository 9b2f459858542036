import "./Crowd.css";
import { useState } from "preact/hooks";
import type { PlayerView } from "../../api/generated/versus";
import { t } from "../../i18n";
import { Icon } from "../../workbench/ui/Icon";
import type { RoundFeed } from "./feed";
import { PlayerDialog } from "./PlayerDialog";
import { nameOf } from "./words";

const TONES = 6;
const MOST_SHOWN = 100;

export function Badge({ id, nickname }: { id: number; nickname: string }) {
  return (
    <span class="round-badge" data-tone={id % TONES} aria-hidden="true">
      {[...nickname][0]?.toUpperCase() ?? "?"}
    </span>
  );
}

/** Never with their extra time: the host's screen is on the wall. */
function Tag({ player }: { player: PlayerView }) {
  return (
    <>
      <Badge {...player} />
      <bdi>{nameOf(player)}</bdi>
      {!player.isHere && <span class="visually-hidden">{t("not here yet")}</span>}
      {player.hasSubmitted && (
        <span role="img" aria-label={t("has submitted")}>
          <Icon name="check" />
        </span>
      )}
    </>
  );
}

/** Who is in. The host presses a name to rename, remove or give time to that player. */
export function Crowd({ feed }: { feed: RoundFeed }) {
  const { players, hereCount, isHost } = feed.view.value;
  const [chosenId, choose] = useState<number | null>(null);
  const chosen = players.find(({ id }) => id === chosenId);
  const [sought, seek] = useState("");
  const isLarge = players.length > MOST_SHOWN;
  const part = isLarge ? sought.trim().toLowerCase() : "";
  const found = players.filter(({ nickname }) => nickname.toLowerCase().includes(part));
  const shown = found.slice(-MOST_SHOWN);
  const more = (part ? found.length : Math.max(hereCount, players.length)) - shown.length;
  return (
    <>
      {isLarge && (
        <input
          class="input round-seek"
          type="search"
          aria-label={t("Find a player")}
          placeholder={t("Find a player")}
          value={sought}
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <ul class="row round-crowd" data-crowded={players.length > 20} aria-label={t("Players")}>
        {shown.map((player) => (
          <li key={player.id} data-submitted={player.hasSubmitted} data-here={player.isHere}>
            {isHost ? (
              <button type="button" class="round-tag" onClick={() => choose(player.id)}>
                <Tag player={player} />
              </button>
            ) : (
              <span class="round-tag">
                <Tag player={player} />
              </span>
            )}
          </li>
        ))}
        {more > 0 && <li>+{more}</li>}
      </ul>
      {chosen && <PlayerDialog feed={feed} player={chosen} onClose={() => choose(null)} />}
    </>
  );
}
