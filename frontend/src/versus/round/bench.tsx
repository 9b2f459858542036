/** The ordinary workbench, with a round's clock, deadline and submissions. */

import "./bench.css";
import { computed, effect } from "@preact/signals";
import type { WorkbenchSetup } from "../../api/types";
import { t } from "../../i18n";
import { mountWorkbench, type Workbench } from "../../workbench";
import { isEmptyProgram, programKey } from "../../workbench/program-key";
import { attemptSubmitter } from "../../workbench/submit/submitter";
import type { RoundFeed } from "./feed";
import { scheduleLastCalls } from "./last-call";
import { ReturnCode } from "./ReturnCode";
import { clockText, HURRY_S } from "./words";

function Clock({ feed }: { feed: RoundFeed }) {
  const left = feed.secondsLeft.value;
  const view = feed.view.value;
  const isHurried = left > 0 && left <= HURRY_S;
  return (
    <>
      {view.isHost && (
        <a href={`/rounds/${view.code}/projector/`} target="_blank" rel="noreferrer">
          {t("Host controls")}
        </a>
      )}
      <ReturnCode code={view.me?.returnCode} />
      <span class="round-clock" role="timer" aria-label={t("Time left")} data-hurry={isHurried}>
        {clockText(left)}
      </span>
      <span class="visually-hidden" role="alert">
        {isHurried && t("Time is nearly up. Your blocks will be sent as they are.")}
      </span>
    </>
  );
}

function sendIfNew(bench: Workbench): void {
  const program = bench.workspace.read();
  const latest = bench.submissions?.latest.peek();
  const isSent =
    latest?.key === programKey(program) && !["failed", "rejected"].includes(latest.status);
  if (!isEmptyProgram(program) && !isSent) void bench.submit();
}

function timeUpMessage(bench: Workbench, feed: RoundFeed): string {
  const latest = bench.submissions?.latest.value;
  const next =
    feed.lastSecondsLeft.value > 0
      ? t("Some players have extra time.")
      : t("The scores are on their way…");
  const trouble = latest?.status === "rejected" ? latest.problems[0]?.message : undefined;
  const last = trouble ? t("Your last program did not count. {reason}", { reason: trouble }) : "";
  return [t("Time is up!"), last, next].filter(Boolean).join(" ");
}

function keepTime(bench: Workbench, feed: RoundFeed): void {
  const closesAt = computed(() => feed.view.value.closesAt);
  const timeUp = computed(() => (feed.secondsLeft.value > 0 ? "" : timeUpMessage(bench, feed)));
  const isNearEnd = computed(() => feed.secondsLeft.value <= HURRY_S);
  let unlock = (): void => {};
  bench.slots.add("header", () => <Clock feed={feed} />);
  bench.onDispose(
    effect(() => {
      if (closesAt.value === null || bench.workspace.phase.value !== "ready") return;
      // Read so that the timers are set again near the end: they stand still while a laptop sleeps.
      void isNearEnd.value;
      return scheduleLastCalls(closesAt.value - feed.clock.now(), () => sendIfNew(bench));
    }),
    timeUp.subscribe((message) => {
      unlock();
      unlock = message ? bench.lock(message) : () => {};
    }),
  );
}

export function openBench(
  host: HTMLElement,
  setup: WorkbenchSetup,
  feed: RoundFeed,
): Promise<Workbench> {
  return mountWorkbench(host, setup, {
    submitter: {
      ...attemptSubmitter(setup),
      send: (id, program) =>
        feed.call("POST", "/submissions", { id, program, person: setup.person?.id }),
    },
    plugins: [(bench) => keepTime(bench, feed)],
  });
}
