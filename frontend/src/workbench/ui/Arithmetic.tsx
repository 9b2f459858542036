import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result, Score } from "../../api/types";
import { formatNumber, formatScore, t } from "../../i18n";
import { nameWorld } from "../../worlds/words";
import { programKey } from "../program-key";
import { seconds } from "../words";
import type { Workbench } from "../workbench";

/** The rig explains from a run's events, which the page has only if it played this program. */
function explainCompletion({ rig, run, worlds, submissions }: Workbench, result: Result): string {
  const played = run.state.value === "completed" ? run.program.value : null;
  const isPlayed =
    played &&
    (result === run.result.value || programKey(played) === submissions?.latest.value?.key);
  if (!isPlayed) return t("How close you came to the goal. Press Test to see this worked out.");
  const why = rig.explainCompletion(worlds.watched.value, {
    ...run.player.ending(),
    playing: false,
  });
  return result.worlds
    ? t("{world}: {verdict}", { world: nameWorld(run.world.value), verdict: why })
    : why;
}

interface Props {
  bench: Workbench;
  result: Result;
  score: Score;
  onClose(): void;
}

/** Every figure here is the server's; the page only writes them into the formulas. */
export function Arithmetic({ bench, result, score, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  if (!result.metrics) return null;
  const { scoring, idleCompletion, rules } = bench.worlds.watched.value;
  const { sourceBlockCount, executedCommandCount, estimatedDurationMs } = result.metrics;
  const title = t("How your score is worked out");
  const weighted = (["completion", "efficiency", "time"] as const)
    .map((part) => `${formatNumber(scoring.weights[part], 2)} × ${formatScore(score[part])}`)
    .join(" + ");
  return (
    <dialog ref={dialog} class="dialog wb-arithmetic" aria-label={title} onClose={onClose}>
      <form method="dialog" class="stack">
        <h2>{title}</h2>
        {result.worlds && (
          <p>
            {t(
              "Each figure is the average over the worlds. A world where a block was refused counts as doing nothing. Stars go by the progress in your worst world, and a world is passed at progress 90.",
            )}
          </p>
        )}
        <div>
          <h3>{t("Completion: {value}", { value: formatScore(score.completion) })}</h3>
          <p>{explainCompletion(bench, result)}</p>
        </div>
        <div>
          <h3>{t("Efficiency: {value}", { value: formatScore(score.efficiency) })}</h3>
          <p>{t("Fewer blocks and commands score more, up to 100.")}</p>
          <p class="sum">
            {t("100 × {cost} ÷ ({blocks} blocks + {share} × {commands} commands)", {
              cost: formatNumber(scoring.referenceProgramCost, 2),
              blocks: sourceBlockCount,
              share: formatNumber(rules.commandCost, 2),
              commands: Math.round(executedCommandCount * 100) / 100,
            })}
          </p>
        </div>
        <div>
          <h3>{t("Time: {value}", { value: formatScore(score.time) })}</h3>
          <p>{t("A quicker program scores more, up to 100. Playing it faster changes nothing.")}</p>
          {estimatedDurationMs > 0 && (
            <p class="sum">
              100 × {seconds(scoring.referenceTimeMs, 2)} ÷ {seconds(estimatedDurationMs, 2)}
            </p>
          )}
        </div>
        <div>
          <h3>{t("Score: {value}", { value: formatScore(score.final) })}</h3>
          <p class="sum">{weighted}</p>
        </div>
        <div>
          <h3>{t("Progress: {value}", { value: formatScore(result.progress) })}</h3>
          <p>
            {t(
              "Doing nothing has a completion of {idle}. Progress is how far you got from there to 100.",
              { idle: formatScore(idleCompletion) },
            )}{" "}
            {t(
              "Progress {oneStar} earns one star, and {twoStars} earns two. Add a score of {thirdStar} for all three.",
              { ...rules },
            )}
          </p>
        </div>
        <button type="submit" class="button primary">
          {t("Close")}
        </button>
      </form>
    </dialog>
  );
}
