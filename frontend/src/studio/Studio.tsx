import "./pages.css";
import "./studio.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { type Draft, draftUrl } from "./draft";
import { PlayStep, ReferenceStep, StarterStep } from "./ProgramSteps";
import { PublishStep } from "./PublishStep";
import { RulesStep } from "./RulesStep";
import { useAction } from "./requests";
import type { StepName } from "./steps";
import { WordsStep } from "./WordsStep";
import { WorldStep } from "./worlds/WorldStep";

const STEPS = {
  world: { title: () => t("World"), Step: WorldStep },
  rules: { title: () => t("Rules"), Step: RulesStep },
  reference: { title: () => t("Reference"), Step: ReferenceStep },
  starter: { title: () => t("Starter"), Step: StarterStep },
  words: { title: () => t("Words"), Step: WordsStep },
  play: { title: () => t("Play"), Step: PlayStep },
  publish: { title: () => t("Publish"), Step: PublishStep },
} satisfies Record<StepName, unknown>;
const STEP_NAMES = Object.keys(STEPS) as StepName[];

function SaveStatus({ draft }: { draft: Draft }) {
  const { tone, text } = {
    saved: { tone: "success", text: t("Draft saved") },
    saving: { tone: "", text: t("Saving…") },
    failed: { tone: "warning", text: t("Not saved yet. Trying again…") },
    deleted: { tone: "error", text: t("Not saved") },
  }[draft.status.value];
  return (
    <span class={`chip ${tone}`} role="status" aria-label={t("Draft")}>
      {text}
    </span>
  );
}

function Deleted({ draft }: { draft: Draft }) {
  const rescue = useAction(() => draft.saveAsNew());
  return (
    <div class="notice error studio-ask" role="alert">
      <span>
        {t("This draft was deleted somewhere else. Your work is still on this page.")}{" "}
        {rescue.failure}
      </span>
      <button type="button" class="button small primary" onClick={rescue.run}>
        {t("Save it as a new draft")}
      </button>
    </div>
  );
}

function stepInAddress(): StepName | undefined {
  return STEP_NAMES.find((name) => (location.hash || "#world") === `#${name}`);
}

/** Each step is an entry in the browser's history, so that Back goes to the one before. */
function useStep(draft: Draft): [StepName, (name: StepName) => void] {
  const [step, setStep] = useState(stepInAddress() ?? "world");
  useEffect(() => {
    const follow = () => {
      // A box that waits to be left would otherwise lose its number.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      // The work may have moved to another draft since this entry was made.
      history.replaceState(null, "", draftUrl(draft.id.peek()));
      setStep((shown) => stepInAddress() ?? shown);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [draft]);
  const goTo = (name: StepName) => {
    if (name !== step) history.pushState(null, "", `#${name}`);
    setStep(name);
  };
  return [step, goTo];
}

export function Studio({ draft }: { draft: Draft }) {
  const [step, goTo] = useStep(draft);
  const { Step, title } = STEPS[step];
  const warning = draft.status.value === "failed" ? draft.failure.value : draft.notice.value;
  return (
    <div class="studio">
      <header class="studio-bar row">
        <a href="/studio/">← {t("Studio")}</a>
        <nav class="row" aria-label={t("Steps")}>
          {STEP_NAMES.map((name, index) => (
            <button
              key={name}
              type="button"
              class="button small quiet"
              aria-current={name === step && "step"}
              onClick={() => goTo(name)}
            >
              <span class="muted" aria-hidden="true">
                {index + 1}
              </span>
              <span class="studio-step-name">{STEPS[name].title()}</span>
            </button>
          ))}
        </nav>
        <h1 class="visually-hidden">{draft.document.value.title}</h1>
        <SaveStatus draft={draft} />
      </header>
      {draft.status.value === "deleted" && <Deleted draft={draft} />}
      {warning && (
        <p class="notice warning" role="alert">
          {warning}
        </p>
      )}
      <section class="studio-step" aria-label={title()}>
        <Step key={draft.rescues.value} draft={draft} goTo={goTo} />
      </section>
    </div>
  );
}
