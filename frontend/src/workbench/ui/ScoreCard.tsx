import "./ScoreCard.css";
import { useSignal } from "@preact/signals";
import type { Result, Score } from "../../api/types";
import { formatScore, t } from "../../i18n";
import { describeIdle } from "../words";
import type { Workbench } from "../workbench";
import { Arithmetic } from "./Arithmetic";
import { Icon } from "./Icon";
import { Stars } from "./Stars";

export function ScoreParts({ score, withFinal }: { score: Partial<Score>; withFinal?: boolean }) {
  const parts: [string, number | undefined][] = [
    [t("Completion"), score.completion],
    [t("Efficiency"), score.efficiency],
    [t("Time"), score.time],
  ];
  if (withFinal) parts.push([t("Score"), score.final]);
  return (
    <dl class="wb-parts">
      {parts.map(([name, value]) => (
        <div key={name} style={{ "--share": `${value ?? 0}%` }}>
          <dt>{name}</dt>
          <dd>{value === undefined ? "–" : formatScore(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  bench: Workbench;
  result: Result;
  score: Score;
  isSubmitted: boolean;
  isOld: boolean;
}

export function ScoreCard({ bench, result, score, isSubmitted, isOld }: Props) {
  const explains = useSignal(false);
  const hasStars = result.stars > 0;
  const progress = result.beatsIdle
    ? t("{percent}% done", { percent: formatScore(result.progress) })
    : t("No progress yet");
  return (
    <>
      <div class="row spread">
        <h2>{hasStars ? t("Score") : t("Result")}</h2>
        <div class="row">
          {isOld && (
            <span class="chip warning" title={t("Your program has changed since this score")}>
              {t("Out of date")}
            </span>
          )}
          {isSubmitted ? (
            <span class="chip success">
              <Icon name="check" />
              {t("Submitted")}
            </span>
          ) : (
            <span class="chip">{bench.submissions ? t("Not submitted") : t("Practice")}</span>
          )}
        </div>
      </div>
      <div class={`wb-final ${isOld ? "old" : ""}`}>
        {hasStars ? <strong>{formatScore(score.final)}</strong> : <b>{progress}</b>}
        <Stars count={result.stars} />
        <button
          type="button"
          class="button small"
          aria-haspopup="dialog"
          onClick={() => {
            explains.value = true;
          }}
        >
          {t("Why?")}
        </button>
      </div>
      {!result.beatsIdle && <p class="notice warning">{describeIdle()}</p>}
      {result.beatsIdle && !hasStars && (
        <p class="muted">
          {result.worlds
            ? t("Get halfway in every world for a star!")
            : t("Get halfway for a star!")}
        </p>
      )}
      <ScoreParts score={score} withFinal={!hasStars} />
      {explains.value && (
        <Arithmetic
          bench={bench}
          result={result}
          score={score}
          onClose={() => {
            explains.value = false;
          }}
        />
      )}
    </>
  );
}
