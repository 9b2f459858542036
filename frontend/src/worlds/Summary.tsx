import type { Result } from "../api/types";
import { t, tn } from "../i18n";
import type { Workbench } from "../workbench";
import { VerdictMark } from "./Strip";
import type { Watching } from "./watching";
import { countPassed, describeVerdict, nameWorld } from "./words";
import { resultIn } from "./worlds";

function describeLack(concept: string): string | undefined {
  return {
    sequence: t("For a full mark, use at least two commands in a row."),
    coordinates: t("For a full mark, move to a point with x, y and z."),
    repeat: t("For a full mark, use a repeat that goes round at least twice."),
    variables: t("For a full mark, set a variable and then use it."),
    if: t("For a full mark, use an if that is sometimes true and sometimes false."),
    while: t("For a full mark, use a while loop that goes round at least twice."),
    for: t("For a full mark, use a for loop with a named counter that goes round at least twice."),
    functions: t("For a full mark, make a function and call it."),
    lists: t("For a full mark, use a list."),
    sensors: t("For a full mark, read a sensor."),
    feedback: t(
      "For a full mark, read a sensor inside a loop, so that its value changes as the robot moves.",
    ),
  }[concept];
}

/** The result on the score card, if there is one. */
function shownResult({ problems, scoreSource, submissions, run }: Workbench) {
  const submission = scoreSource.value === "submission" ? submissions?.latest.value : null;
  const result = submission ? submission.result : run.result.value;
  return { result: problems.value.length > 0 ? null : result, isSubmission: Boolean(submission) };
}

function Watched({ bench, result }: { bench: Workbench; result: Result }) {
  const own = resultIn(result, bench.worlds.number.value);
  const untried = bench.worlds.all.value.length - (result.worlds?.length ?? 0);
  return (
    <>
      {own && (
        <p class="world-verdict">
          <VerdictMark passed={own.passed} />
          {t("{world}: {verdict}", { world: nameWorld(own.world), verdict: describeVerdict(own) })}
        </p>
      )}
      {untried > 0 && bench.submissions && (
        <p class="muted">
          {tn(
            "Submit also tries {count} hidden world.",
            "Submit also tries {count} hidden worlds.",
            untried,
          )}
        </p>
      )}
    </>
  );
}

/** Leads the score card: how many worlds were passed, and where to look next. */
export function Summary({ watching }: { watching: Watching }) {
  const { bench } = watching;
  const { result, isSubmission } = shownResult(bench);
  if (!result?.worlds) return null;
  const { all, number } = bench.worlds;
  const failed = result.worlds.find(
    ({ passed, world }) =>
      !passed && (all.value[world]?.challenge || world === watching.openable.value),
  );
  const isWatchingFailure = !isSubmission && !resultIn(result, number.value)?.passed;
  const next = failed && !isWatchingFailure ? all.value[failed.world] : undefined;
  const watch = () => {
    bench.panel.value = "scene";
    if (next?.number === number.peek()) bench.start("run");
    else if (next) void watching.pick(next);
  };
  return (
    <div class="world-summary" data-passed={result.worlds.every(({ passed }) => passed)}>
      <h2>{countPassed(result.worlds)}</h2>
      {!isSubmission && <Watched bench={bench} result={result} />}
      {next && (
        <button type="button" class="button small" onClick={watch}>
          {next.challenge
            ? t("Watch world {number}", { number: next.number + 1 })
            : t("Open hidden world {number}", { number: next.number + 1 })}
        </button>
      )}
    </div>
  );
}

/** The concepts that the challenge requires and a submitted program did not show. */
export function Lacks({ bench }: { bench: Workbench }) {
  const { result, isSubmission } = shownResult(bench);
  // An assignment says for itself what its marks need.
  if (bench.setup.context.startsWith("assignment:")) return null;
  const used = isSubmission ? result?.conceptsUsed : undefined;
  const lacking = used && bench.setup.challenge.requires?.find((each) => !used.includes(each));
  const words = lacking && describeLack(lacking);
  return words ? <p class="notice warning">{words}</p> : null;
}
