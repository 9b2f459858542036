import "./tutorial.css";
import { effect, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../design/controls";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { isFirstChallenge, nextChallenge } from "./first-challenge";
import { CLOSED } from "./memory";
import { stepsFor } from "./steps";

interface Options {
  /** The name of the step to take up again. */
  from: string | null;
  takesFocus: boolean;
  onStep(name: string): void;
  onClose(): void;
}

/** Returns a function that takes the tutorial away. */
export function showTutorial(bench: Workbench, options: Options): () => void {
  const { from, takesFocus, onStep, onClose } = options;
  const steps = stepsFor(bench, from !== null && from !== "starter");
  const resumed = steps.findIndex(({ name }) => name === from);
  const index = signal(Math.max(resumed, 0));

  function Tutorial() {
    const at = index.value;
    const step = steps[at];
    const next = step || !isFirstChallenge(bench) ? null : nextChallenge();
    const card = useRef<HTMLElement>(null);
    useEffect(() => {
      if (takesFocus) card.current?.focus();
    }, []);
    useEffect(() => {
      // Only the full walk is taken up again after a reload.
      onStep(step && isFirstChallenge(bench) ? step.name : CLOSED);
      if (!step) return;
      if (step.panel) bench.panel.value = step.panel;
      const isDone = step.watch();
      return effect(() => {
        if (isDone()) index.value = at + 1;
      });
    }, [at, step]);

    return (
      <section
        ref={card}
        class="tutorial"
        data-points-at={step?.pointsAt}
        aria-label={t("Tutorial")}
        tabIndex={-1}
      >
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll by keyboard */}
        <div class="tutorial-words" aria-live="polite" aria-atomic="true" tabIndex={0}>
          <span class="chip">
            {step
              ? t("Step {number} of {total}", { number: at + 1, total: steps.length })
              : t("Well done!")}
          </span>
          <div>
            <p>
              {step?.slip?.() ??
                step?.words ??
                t("You are ready. If you get stuck, open “Hints” under the score.")}
            </p>
            {step?.keys && <small>{t("By keyboard: {keys}", { keys: step.keys })}</small>}
          </div>
        </div>
        {next && (
          <a class="button small primary" href={next.href} title={next.title}>
            {t("Next challenge")}
          </a>
        )}
        <Button look={`small ${step || next ? "" : "primary"}`} onClick={onClose}>
          {step ? t("Skip the tutorial") : t("Finish")}
        </Button>
      </section>
    );
  }

  return bench.slots.add("guide", Tutorial);
}
