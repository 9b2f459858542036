/** The steps that open the draft in a workbench. */

import { useState } from "preact/hooks";
import type { AnyProgram, TargetChecks } from "../api/types";
import { formatNumber, t } from "../i18n";
import type { Workbench } from "../workbench";
import { isEmptyProgram } from "../workbench/program-key";
import { Bench } from "./Bench";
import type { DraftDocument } from "./draft";
import { type Loading, useAction, useLoaded } from "./requests";
import type { StepProps } from "./steps";
import { setTargets } from "./targets";

/** A program from a file has its keys in any order. */
function isSame(one: AnyProgram, other: AnyProgram): boolean {
  const names = new Set<string>();
  JSON.stringify(one, (name, value) => names.add(name) && value);
  names.delete("sourceBlockId");
  names.delete("line");
  return JSON.stringify(one, [...names]) === JSON.stringify(other, [...names]);
}

function describeTarget(
  { reference, scoring }: DraftDocument,
  bench: Workbench | null,
  checks: Loading<TargetChecks>,
) {
  if (!reference) {
    const text = t("Write a program that solves your challenge. What it does becomes the target.");
    return { tone: "", text };
  }
  const workspace = bench?.workspace;
  if (workspace?.phase.value === "ready" && !isSame(workspace.program.value, reference)) {
    return { tone: "warning", text: t("This program has changed since the target was made.") };
  }
  if (checks.failure) return { tone: "error", text: checks.failure };
  if (!checks.value) return { tone: "", text: t("Checking the target…") };
  const [fault] = checks.value.failures;
  if (fault) return { tone: "warning", text: `${t("The target is not ready.")} ${fault.message}` };
  const text = t("The target is set. Reference cost: {cost}. Reference time: {seconds} s.", {
    cost: formatNumber(scoring.referenceProgramCost, 2),
    seconds: formatNumber(scoring.referenceTimeMs / 1000),
  });
  return { tone: "success", text };
}

export function ReferenceStep({ draft }: StepProps) {
  const [bench, setBench] = useState<Workbench | null>(null);
  const [made, setMade] = useState(0);
  const checks = useLoaded(() => draft.ask<TargetChecks>("GET", "target"));
  const makeTarget = useAction(async () => {
    if (!bench) return;
    await setTargets(draft, bench.workspace.read());
    checks.retry();
    setMade(made + 1);
  });
  const document = draft.document.value;
  const { failure } = makeTarget;
  const { tone, text } = failure
    ? { tone: "error", text: failure }
    : describeTarget(document, bench, checks);
  return (
    <>
      <div class="studio-task studio-ask">
        <p class={`notice ${tone}`} role="status" aria-label={t("Target")}>
          {text}
        </p>
        <button
          type="button"
          class="button primary"
          aria-disabled={makeTarget.isBusy || !bench?.isUsable.value}
          onClick={() => bench?.isUsable.value && makeTarget.run()}
        >
          {t("Use this result as the target")}
        </button>
      </div>
      <Bench
        key={made}
        draft={draft}
        saved={draft.workspace("reference")}
        program={document.reference ?? null}
        onEdit={(saved) => draft.setWorkspace("reference", saved, {})}
        onReady={setBench}
      />
    </>
  );
}

export function StarterStep({ draft }: StepProps) {
  const [bench, setBench] = useState<Workbench | null>(null);
  const { starter, reference } = draft.document.value;
  return (
    <>
      <div class="studio-task studio-ask">
        <p class="notice">
          {t("Students begin with this program. Give them a start, but not the whole answer.")}
        </p>
        <button
          type="button"
          class="button"
          disabled={!reference || !bench?.isUsable.value}
          onClick={() => reference && bench?.workspace.loadProgram(reference)}
        >
          {t("Begin from the reference")}
        </button>
      </div>
      <Bench
        draft={draft}
        saved={draft.workspace("starter")}
        program={starter}
        onEdit={(saved, program) =>
          draft.setWorkspace("starter", saved, {
            starter: isEmptyProgram(program) ? null : program,
          })
        }
        onReady={setBench}
      />
    </>
  );
}

export function PlayStep({ draft }: StepProps) {
  return (
    <>
      <p class="notice studio-task">
        {t("This is what students will get. What you try here is not kept.")}{" "}
        {draft.document.value.moreWorlds?.some(({ hidden }) => hidden) &&
          t("Only you see the hidden worlds here.")}
      </p>
      <Bench draft={draft} saved={null} program={draft.document.value.starter} />
    </>
  );
}
