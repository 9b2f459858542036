import "./queue.css";
import { useSignal } from "@preact/signals";
import { useCallback, useEffect } from "preact/hooks";
import type { Rubric } from "../api/generated/classrooms";
import type { AnyProgram } from "../api/types";
import { Button, Failure, Select } from "../design/controls";
import { t } from "../i18n";
import type { Player } from "../workbench/playback/player";
import { RunViewer } from "../workbench/viewer/RunViewer";
import { type Desk, isWaiting, type MarkingState } from "./desk";
import { keyList, listenForKeys } from "./keys";
import { PinnedProgram } from "./PinnedProgram";
import { Remarks } from "./Remarks";

function stateName(state: MarkingState): string {
  return {
    nothing: t("Nothing submitted"),
    unmarked: t("No feedback yet"),
    waiting: t("To mark"),
    again: t("Tried again"),
    begun: t("Begun"),
    marked: t("Marked, not released"),
    released: t("Released"),
  }[state];
}

function Bar({ desk }: { desk: Desk }) {
  const students = desk.students.value;
  const count = students.filter(({ state }) => isWaiting(state)).length;
  const { letters, trouble } = desk.outbox;
  const saving = letters.value.length ? t("Saving…") : t("Saved");
  return (
    <div class="row spread">
      <div class="row">
        <Button
          look="small"
          aria-label={t("Previous student")}
          onClick={() => desk.moveStudent(-1)}
        >
          ←
        </Button>
        <Select
          label={t("Student")}
          value={String(desk.studentId.value)}
          choices={students.map((one) => [String(one.id), `${one.name} · ${stateName(one.state)}`])}
          onChange={(id) => void desk.open(Number(id))}
        />
        <Button look="small" aria-label={t("Next student")} onClick={() => desk.moveStudent(1)}>
          →
        </Button>
        <span class={`chip ${count ? "warning" : "success"}`}>
          {t("To mark: {count}", { count })}
        </span>
        <span role="status" class={trouble.value ? "chip error" : "muted"}>
          {trouble.value
            ? `${trouble.value} ${t("Your marking is kept in this browser.")}`
            : saving}
        </span>
      </div>
      <p class="marking-keys muted">
        {keyList(desk.setup.rubric !== null).map(([keys, does]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {does}
          </span>
        ))}
      </p>
    </div>
  );
}

function History({ desk }: { desk: Desk }) {
  return (
    <nav class="marking-history card" aria-label={t("History")}>
      {desk.sheet.value?.challenges.map(({ title, steps }, index) => (
        <div key={index}>
          <h2>{title}</h2>
          {!steps.length && <small class="muted">{t("Nothing submitted")}</small>}
          {steps.map((step) => (
            <button
              key={step.id}
              type="button"
              aria-current={step === desk.step.value}
              onClick={() => desk.show(step)}
            >
              {step.counts ? <strong>★ {step.words}</strong> : step.words}
              <small>{step.when}</small>
            </button>
          ))}
        </div>
      ))}
    </nav>
  );
}

function Work({ desk }: { desk: Desk }) {
  const [work, step] = [desk.work.value, desk.step.value];
  const player = useSignal<Player | null>(null);
  useEffect(() => listenForKeys(desk, () => player.value?.play()), [desk, player]);
  const onCount = useCallback(
    (count: number) => {
      desk.placeCount.value = count;
    },
    [desk],
  );
  useEffect(() => {
    if (!work) player.value = null;
  }, [work, player]);
  if (desk.loadTrouble.value) {
    return (
      <div class="marking-blank">
        <Failure text={desk.loadTrouble.value} />
        <Button onClick={() => desk.retry()}>{t("Try again")}</Button>
      </div>
    );
  }
  if (!work || !step) {
    const isEmpty = desk.sheet.value && !step;
    return <p class="marking-blank muted">{isEmpty ? t("Nothing submitted") : t("Loading…")}</p>;
  }
  const pick = (place: number) => {
    desk.place.value = place;
  };
  return (
    <>
      <PinnedProgram
        key={step.id}
        work={work}
        remarks={desk.review.value?.remarks.filter(({ attempt }) => attempt === step.id) ?? []}
        place={desk.place.value}
        player={player.value}
        onPick={work.program ? pick : undefined}
        onCount={onCount}
      />
      {work.program ? (
        <div class="marking-run">
          <RunViewer
            key={step.id}
            {...work}
            program={work.program as unknown as AnyProgram}
            showPrinted
            onReady={(ready) => {
              player.value = ready;
            }}
          />
        </div>
      ) : (
        <p class="muted">{t("This was saved along the way. Choose a submission to see a run.")}</p>
      )}
    </>
  );
}

function Levels({ desk, rubric }: { desk: Desk; rubric: Rubric }) {
  const chosen = desk.review.value?.levels ?? {};
  return (
    <>
      {rubric.criteria.map(({ key, name, descriptions }, row) => (
        <fieldset key={key} class="marking-levels" data-next={row === desk.criterion.value}>
          <legend>
            {name} <small class="muted">{descriptions[chosen[key] ?? ""]}</small>
          </legend>
          {rubric.levels.map((level, column) => (
            <button
              key={level.key}
              type="button"
              title={descriptions[level.key]}
              aria-pressed={chosen[key] === level.key}
              onClick={() => desk.choose(row, column)}
            >
              <kbd>{column + 1}</kbd> {level.name}
            </button>
          ))}
        </fieldset>
      ))}
    </>
  );
}

export function Queue({ desk }: { desk: Desk }) {
  const { rubric, students } = desk.setup;
  const review = desk.review.value;
  if (!students.length) return <p class="card muted">{t("There is nobody to mark yet.")}</p>;
  return (
    <>
      <Bar desk={desk} />
      <div class="marking-panes">
        <History desk={desk} />
        <Work desk={desk} />
        <section class="marking-sheet card" aria-label={t("Feedback")}>
          <Failure text={desk.notice.value} />
          {review && (
            <>
              {rubric && <Levels desk={desk} rubric={rubric} />}
              <strong class="marking-sum">{review.sum}</strong>
              <Remarks desk={desk} remarks={review.remarks} />
              <Button look="primary" onClick={() => desk.finish()}>
                {t("Done, next student")}
              </Button>
            </>
          )}
        </section>
      </div>
    </>
  );
}
