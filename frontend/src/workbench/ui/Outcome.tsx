import "./Outcome.css";
import { useComputed } from "@preact/signals";
import type { Result } from "../../api/types";
import { t } from "../../i18n";
import { refusalIn, resultIn } from "../../worlds/worlds";
import { Slot } from "../slots";
import { describeSubmission } from "../words";
import type { Workbench } from "../workbench";
import { Feedback } from "./Feedback";
import { ScoreCard, ScoreParts } from "./ScoreCard";
import { Problems, RefusalCard } from "./Trouble";

function Finished(props: {
  bench: Workbench;
  result: Result;
  isSubmitted: boolean;
  isOld: boolean;
  /** A submission is of every world, so its score comes before one world's refusal. */
  isWhole?: boolean;
}) {
  const { bench, result, isOld, isWhole } = props;
  const world = bench.run.world.value;
  const refusal = isWhole && result.score ? undefined : refusalIn(result, world);
  if (refusal) {
    const completion = resultIn(result, world)?.completion ?? result.completion;
    return <RefusalCard {...props} result={{ ...result, completion }} refusal={refusal} />;
  }
  if (result.score) return <ScoreCard {...props} score={result.score} />;
  return isOld || !result.errors ? null : <Problems bench={bench} problems={result.errors} />;
}

function Unscored({ bench, note }: { bench: Workbench; note?: string }) {
  const { run } = bench;
  const live = useComputed(() => run.player.moment.value.completion).value;
  const state = run.state.value;
  const isIdle = note !== undefined || state === "idle";
  let words = t("Press Run or Test to see your score.");
  if (state === "stopped") words = t("Stopped, so there is no score. Completion is provisional.");
  else if (run.isActive.value) {
    words = bench.isRunOutOfDate.value
      ? t("This run uses your earlier program. Press Run to start again.")
      : t("The score comes when the run finishes.");
  }
  return (
    <>
      <h2>{t("Score")}</h2>
      <p class="wb-waiting">{note ?? words}</p>
      <ScoreParts
        score={isIdle ? {} : { completion: state === "stopped" ? run.completion.value : live }}
      />
    </>
  );
}

function Latest({ bench }: { bench: Workbench }) {
  const problems = bench.problems.value;
  if (problems.length > 0) return <Problems bench={bench} problems={problems} />;
  const submission = bench.submissions?.latest.value;
  const isOld = submission?.key !== bench.workspace.key.value;
  if (submission && bench.scoreSource.value === "submission") {
    if (!submission.result) {
      return <Unscored bench={bench} note={describeSubmission(submission, bench.listing)} />;
    }
    return (
      <>
        <Finished bench={bench} result={submission.result} isSubmitted isWhole isOld={isOld} />
        {!isOld && !bench.isRunOutOfDate.value && <Feedback bench={bench} />}
      </>
    );
  }
  const result = bench.run.result.value;
  if (!result) return <Unscored bench={bench} />;
  const isOutOfDate = bench.isRunOutOfDate.value;
  const isSubmitted = submission?.status === "scored" && !isOld && !isOutOfDate;
  return (
    <>
      <Finished bench={bench} result={result} isSubmitted={isSubmitted} isOld={isOutOfDate} />
      <Feedback bench={bench} />
    </>
  );
}

/** What came of the last thing that the student asked for. */
export function Outcome({ bench }: { bench: Workbench }) {
  return (
    <section class="wb-outcome" aria-label={t("Result")}>
      <Slot slots={bench.slots} name="verdict" />
      {bench.slots.has("outcome") ? (
        <Slot slots={bench.slots} name="outcome" />
      ) : (
        <Latest bench={bench} />
      )}
    </section>
  );
}
