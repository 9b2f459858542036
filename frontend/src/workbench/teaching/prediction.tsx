/** A question before the first Run. It blocks nothing, and the choice never leaves the browser. */

import "./teaching.css";
import { effect, signal } from "@preact/signals";
import type { PredictionAsked } from "../../api/types";
import { recall, remember } from "../../design/remembered";
import { t } from "../../i18n";
import { showsStarter } from "../starter";
import type { Workbench } from "../workbench";
import { Answered } from "./Answered";

type Stage = "asking" | "explaining" | "over";

function Question(props: PredictionAsked & { chosen: number | null; onChoose(at: number): void }) {
  const { question, choices, chosen, onChoose } = props;
  return (
    <>
      <p>
        <strong>{question}</strong>{" "}
        <span role="status">
          {chosen === null ? t("Make a guess: it is not marked.") : t("Now press Run and see.")}
        </span>
      </p>
      <div class="prediction-choices">
        {choices.map((choice, place) => (
          <button
            key={choice}
            type="button"
            class="button small"
            aria-pressed={chosen === place}
            onClick={() => onChoose(place)}
          >
            {choice}
          </button>
        ))}
      </div>
    </>
  );
}

function Explanation(props: PredictionAsked & { chosen: number | null; bench: Workbench }) {
  const { choices, chosen, bench } = props;
  return (
    <div role="status">
      <Answered ask={() => bench.tutor.answer()}>
        {({ answer, why }) => (
          <p>
            <strong>
              {answer === chosen
                ? t("You were right!")
                : t("Not this time. The answer: {answer}", { answer: choices[answer] ?? "" })}
            </strong>
            <br />
            {why}
          </p>
        )}
      </Answered>
    </div>
  );
}

export default function plugin(bench: Workbench): void {
  const { challenge, context, person } = bench.setup;
  const asked = challenge.predict;
  if (!asked || context.startsWith("round:")) return;
  const name = `predictions/${person?.id ?? ""}`;
  const place = `${context} ${challenge.slug} ${challenge.version}`;
  if (recall(name)[place]) return;
  const stage = signal<Stage>("asking");
  const chosen = signal<number | null>(null);
  const finish = (next: Stage) => {
    stage.value = next;
    remember(name, { ...recall(name), [place]: true });
  };

  bench.onDispose(
    effect(() => {
      const hasResult = bench.run.result.value || bench.submissions?.latest.value?.result;
      if (!hasResult || stage.peek() !== "asking") return;
      finish(chosen.peek() === null ? "over" : "explaining");
    }),
  );

  bench.slots.add("guide", () => {
    const isAsking = stage.value === "asking";
    if (stage.value === "over" || (isAsking && !showsStarter(bench))) return null;
    return (
      <section class="prediction" aria-label={t("Prediction")}>
        <div class="prediction-words">
          {isAsking ? (
            <Question
              {...asked}
              chosen={chosen.value}
              onChoose={(choice) => {
                chosen.value = choice;
              }}
            />
          ) : (
            <Explanation {...asked} chosen={chosen.value} bench={bench} />
          )}
        </div>
        <button type="button" class="button small quiet" onClick={() => finish("over")}>
          {isAsking ? t("Skip") : t("Close")}
        </button>
      </section>
    );
  });
}
