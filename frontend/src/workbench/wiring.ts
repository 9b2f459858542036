/** What follows from each change of the workbench's state. Each function returns its clean-ups. */

import { computed, effect } from "@preact/signals";
import type { ErrorMessage } from "../api/types";
import { t } from "../i18n";
import { wireListing } from "../python/wiring";
import { refusalIn, resultIn } from "../worlds/worlds";
import type { LinkStatus } from "./link/link";
import { showPlayer } from "./scene";
import { describeResult, describeStop, describeSubmission } from "./words";
import type { Workbench } from "./workbench";

type CleanUps = (() => void)[];

function wireScene({ scene, run, inspection, showsTarget, setup, worlds }: Workbench): CleanUps {
  const strokes = computed(() =>
    setup.aids && run.state.value !== "running" ? inspection.latest.value?.strokes : undefined,
  );
  return [
    worlds.watched.subscribe((challenge) => scene.showWorld(challenge)),
    ...showPlayer(scene, run.player, () => run.refusal.value),
    strokes.subscribe((paths) => scene.showStrokes(paths ?? [])),
    showsTarget.subscribe((on) => scene.showTarget(on)),
    run.result.subscribe((result) => {
      if (!result?.score || run.refusal.peek() || setup.challenge.freePlay) return;
      const isPassed = resultIn(result, run.world.peek())?.passed;
      scene.celebrate(isPassed ? Math.max(1, result.stars) : result.stars);
    }),
  ];
}

function wireEditor(bench: Workbench): CleanUps {
  const { run, workspace, problems } = bench;
  const highlighted = computed(() => {
    const { atMs, sourceBlockId } = run.player.moment.value;
    if (run.state.value === "idle") return null;
    const statement = bench.stepper.value?.blockId.value;
    if (statement) return statement;
    if (!run.isFinished.value || atMs < run.player.endMs.value) return sourceBlockId;
    if (run.state.value === "completed" || bench.isRunOutOfDate.value) return null;
    return run.refusal.value?.sourceBlockId ?? sourceBlockId;
  });
  const shownRefusal = computed(() => {
    const submitted =
      bench.scoreSource.value === "submission" ? bench.submissions?.latest.value : null;
    if (submitted?.result && submitted.key === workspace.key.value) {
      return refusalIn(submitted.result, run.world.value);
    }
    return bench.isRunOutOfDate.value ? undefined : run.refusal.value;
  });
  const marks = computed(() => {
    const refusal = shownRefusal.value;
    return refusal ? [{ ...refusal, code: refusal.reason }] : problems.value;
  });
  return [
    ...wireListing(bench, highlighted, marks),
    workspace.key.subscribe(() => {
      problems.value = [];
    }),
    effect(() => {
      if (bench.link.status.value !== "online" || workspace.phase.value !== "ready") return;
      // Another world gives other paths and readings.
      run.world.value;
      const blockId = bench.setup.aids ? bench.selectedBlockId.value : null;
      bench.inspection.ask(workspace.program.value, blockId, workspace.face.value !== "blocks");
    }),
  ];
}

function wireLink(bench: Workbench): CleanUps {
  const { link, run, outbox, log } = bench;
  let before: LinkStatus = "connecting";
  return [
    link.status.subscribe((status) => {
      outbox.clear();
      if (status === "online") run.connected();
      if (status === "reconnecting") log.say("error", t("Connection lost. Reconnecting…"));
      if (status === "online" && before === "reconnecting")
        log.say("success", t("Connected again."));
      before = status;
    }),
    bench.onMessage<ErrorMessage>("error", ({ control }) => {
      if (control === "world") run.worldWasRefused();
    }),
  ];
}

function wireAnnouncements(bench: Workbench): CleanUps {
  const { run, problems, announcement } = bench;
  const { freePlay } = bench.setup.challenge;
  return [
    run.result.subscribe((result) => {
      if (freePlay && result?.score) announcement.value = t("The run finished.");
      else if (result) announcement.value = describeResult(result, bench.listing, run.world.peek());
    }),
    run.state.subscribe((state) => {
      if (state === "stopped")
        announcement.value = freePlay ? t("Stopped") : describeStop(run.completion.value);
    }),
    problems.subscribe(([first]) => {
      if (first) announcement.value = first.message;
    }),
    bench.submissions?.latest.subscribe((submission) => {
      if (!submission) return;
      const words = describeSubmission(submission, bench.listing);
      announcement.value = words;
      if (submission.status === "rejected") problems.value = submission.problems;
      if (submission.status === "scored") {
        const hasFailed = submission.result && !submission.result.score;
        bench.log.say(hasFailed ? "error" : "success", words);
      }
    }) ?? (() => {}),
  ];
}

export function wire(bench: Workbench): CleanUps {
  return [wireScene, wireEditor, wireLink, wireAnnouncements].flatMap((part) => part(bench));
}
