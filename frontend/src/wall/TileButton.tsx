import "./TileButton.css";
import type { Stuck, Tile } from "../api/generated/classrooms";
import { formatScore, t, tn } from "../i18n";
import { Glyph } from "./parts";

export function describeStuck({ rule, count }: Stuck): string {
  if (rule === "refusals") {
    return tn("Stuck: {count} refusal in a row", "Stuck: {count} refusals in a row", count);
  }
  if (rule === "runs") {
    return tn("Stuck: {count} run, no progress", "Stuck: {count} runs, no progress", count);
  }
  return tn("Stuck: {count} min, no progress", "Stuck: {count} min, no progress", count);
}

function whereabouts({ isHere, work, handRaisedIn, partners }: Tile): string {
  if (handRaisedIn) return handRaisedIn;
  if (partners) return t("With {names}", { names: partners.join(" + ") });
  if (work?.isOpen) return work.challenge;
  if (isHere) return t("Here, on another page");
  return work ? t("Away · {challenge}", { challenge: work.challenge }) : t("Away");
}

interface Props {
  tile: Tile;
  /** From 1; 0 if the hand is down. */
  handPlace: number;
  onOpen(): void;
}

export function TileButton({ tile, handPlace, onOpen }: Props) {
  const { work } = tile;
  const latest = work?.latest;
  const kinds = [tile.isHere ? "is-here" : "is-away"];
  if (work?.stuck) kinds.push("is-stuck");
  if (handPlace) kinds.push("has-hand");
  return (
    <button type="button" class={`wall-tile ${kinds.join(" ")}`} onClick={onOpen}>
      <strong class="wall-name" title={tile.name}>
        {tile.name}
      </strong>
      {work?.isOpen && <span class="visually-hidden">{t("Here")}</span>}
      <span class="wall-where" title={work?.assignment}>
        {whereabouts(tile)}
      </span>
      <span class="wall-picture">
        {latest ? (
          <img src={latest.picture} alt="" decoding="async" />
        ) : (
          <span class="muted">{tile.handRaisedIn ? t("Not shown here") : t("No run yet")}</span>
        )}
        {work && (
          <span class="wall-scores">
            {work.best !== null && (
              <span>
                {t("Best")} <b>{formatScore(work.best)}</b>
              </span>
            )}
            {latest?.refusal && (
              <span class="wall-refused" title={latest.refusal}>
                {t("Refused")}
              </span>
            )}
            {latest?.worlds && (
              <span title={t("Worlds passed in the latest run. Only Submit plays hidden ones.")}>
                {t("{passed}/{count} worlds", { ...latest.worlds })}
              </span>
            )}
            {latest && !latest.refusal && !latest.worlds && (
              <span title={t("Progress of the latest run")}>
                {t("Last {progress}", { progress: formatScore(latest.progress) })}
              </span>
            )}
          </span>
        )}
        {work?.stuck && <span class="wall-stuck">{describeStuck(work.stuck)}</span>}
      </span>
      {handPlace > 0 && (
        <span class="wall-hand">
          <Glyph name="hand" />
          <span class="visually-hidden">{t("Hand up, place in the queue:")}</span>
          {handPlace}
        </span>
      )}
      {tile.unreadComments > 0 && (
        <span class="wall-unread" title={t("Comment not read yet")}>
          <Glyph name="comment" />
          <span class="visually-hidden">{t("Comment not read yet")}</span>
        </span>
      )}
    </button>
  );
}
