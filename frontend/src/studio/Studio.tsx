import "./pages.css";
import "./studio.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Draft } from "./draft";
import { Pending } from "./fields";
import { PlayStep, ReferenceStep, StarterStep } from "./ProgramSteps";
import { PublishStep } from "./PublishStep";
import { RulesStep } from "./RulesStep";
import { useLoaded } from "./requests";
import type { StepName, StepProps } from "./steps";
import { WordsStep } from "./WordsStep";
import { loadWorldEditor } from "./world-editor";

function WorldStep({ draft }: StepProps) {
  const { rig, world } = draft.document.value;
  const loading = useLoaded(() => loadWorldEditor(rig));
  const WorldEditor = loading.value;
  if (WorldEditor === undefined) return <Pending loading={loading} />;
  if (WorldEditor === null) {
    return <p class="notice studio-task">{t("This machine's world is set in its file.")}</p>;
  }
  return (
    <WorldEditor
      world={world}
      onChange={(changed) => draft.change({ world: changed })}
      loadPresets={() => draft.ask("GET", "presets")}
    />
  );
}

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
  }[draft.status.value];
  return (
    <span class={`chip ${tone}`} role="status" aria-label={t("Draft")}>
      {text}
    </span>
  );
}

export function Studio({ draft }: { draft: Draft }) {
  const [step, setStep] = useState(
    STEP_NAMES.find((name) => location.hash === `#${name}`) ?? "world",
  );
  const goTo = (name: StepName) => {
    history.replaceState(null, "", `#${name}`);
    setStep(name);
  };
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
              {STEPS[name].title()}
            </button>
          ))}
        </nav>
        <h1 class="visually-hidden">{draft.document.value.title}</h1>
        <SaveStatus draft={draft} />
      </header>
      {warning && (
        <p class="notice warning" role="alert">
          {warning}
        </p>
      )}
      <section class="studio-step" aria-label={title()}>
        <Step draft={draft} goTo={goTo} />
      </section>
    </div>
  );
}
