import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { hasBeenTo, noteArrival } from "./carry";
import { isPlaying, useTournament } from "./live";
import { nameOf, newsFor, stageName } from "./words";
import "./banner.css";

/** On a stage's round page: whom you face and how it went. It leads on when the next is drawn. */
export function Banner({ url, roundCode }: { url: string; roundCode: string }) {
  const { now } = useTournament(url.split("/").at(-2) ?? "");
  const stage = now?.board.stages.find((each) => each.roundUrl?.includes(`/${roundCode}/`));
  const openRound = now?.round;
  const isUnderWay = openRound?.code === roundCode && openRound.phase !== "lobby";
  const openAtFirst = useRef<string | null>(null);
  if (now) openAtFirst.current ??= openRound?.code ?? "";

  useEffect(() => {
    if (isUnderWay) noteArrival(roundCode);
  }, [isUnderWay]);

  // Someone who opens an old stage's results during a later lobby is left to read them.
  const isNew =
    openRound &&
    (openRound.code !== openAtFirst.current ||
      (!hasBeenTo(openRound.code) && openRound.phase !== "lobby"));
  const next = now && isPlaying(now) && isNew && openRound.code !== roundCode ? openRound.url : "";
  useEffect(() => {
    if (next) location.assign(next);
  }, [next]);

  if (!now) return null;
  const { board, you } = now;
  const news = stage && you !== null ? newsFor(board, stage, you) : "";
  return (
    <>
      <span role="status">
        {stage && <span class="chip">{stageName(board, stage.number)}</span>}{" "}
        <strong>{news}</strong>{" "}
        {board.champion !== null &&
          t("The champion is {name}.", { name: nameOf(board, board.champion) })}
        {!stage && !board.isOver && t("This stage did not count, and will be played again.")}
      </span>
      <a href={url}>{board.format === "knockout" ? t("See the bracket") : t("See the table")}</a>
    </>
  );
}
