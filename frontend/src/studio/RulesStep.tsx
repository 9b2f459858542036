import type { PublicChallenge } from "../api/types";
import { formatNumber, t } from "../i18n";
import { loadRig } from "../rigs";
import { CheckField, NumberField, Pending } from "./fields";
import { Concepts, OpenGroups, withBlock } from "./language";
import { useLoaded } from "./requests";
import type { StepProps } from "./steps";

function AllowedBlocks({ draft }: Pick<StepProps, "draft">) {
  const { blockTypes } = draft.setup;
  const document = draft.document.value;
  const loading = useLoaded(async () => {
    const withEveryBlock = { ...document, blocks: blockTypes } as unknown as PublicChallenge;
    return [
      ...(await loadRig(document.rig)).blocks(withEveryBlock),
      { type: "wait", label: t("wait"), tooltip: t("Do nothing for a while.") },
      { type: "repeat", label: t("repeat"), tooltip: t("Do the blocks inside several times.") },
    ];
  });
  const kinds = loading.value;
  if (!kinds) return <Pending loading={loading} />;
  const { blocks } = document;
  return blockTypes.map((type) => {
    const kind = kinds.find((found) => found.type === type);
    const isAllowed = blocks.includes(type);
    return (
      <CheckField
        key={type}
        label={kind?.label.replace(/\{\w+\}/g, "…") ?? type}
        help={kind?.tooltip}
        value={isAllowed}
        disabled={isAllowed && blocks.length === 1}
        onChange={(on) => draft.change({ blocks: withBlock(draft, type, on) })}
      />
    );
  });
}

export function RulesStep({ draft }: StepProps) {
  const { scoring } = draft.document.value;
  const { weights } = scoring;
  const parts = [
    ["completion", t("Completion")],
    ["efficiency", t("Efficiency")],
    ["time", t("Time")],
  ] as const;
  const sum = Number((weights.completion + weights.efficiency + weights.time).toFixed(6));
  return (
    <div class="page studio-columns">
      <div class="card stack">
        <h2>{t("Blocks that students may use")}</h2>
        <AllowedBlocks draft={draft} />
        <h2>{t("More of the language")}</h2>
        <OpenGroups draft={draft} />
      </div>
      <div class="card stack">
        <h2>{t("How much each part of the score counts")}</h2>
        <div class="row">
          {parts.map(([part, label]) => (
            <NumberField
              key={part}
              {...{ label, min: 0, max: 1, step: 0.05, value: weights[part] }}
              onChange={(weight) =>
                draft.change({ scoring: { ...scoring, weights: { ...weights, [part]: weight } } })
              }
            />
          ))}
        </div>
        <p class={`notice ${sum === 1 ? "success" : "error"}`} role="status">
          {sum === 1
            ? t("The weights sum to 1.")
            : t("The weights must sum to 1. These sum to {sum}.", { sum })}
        </p>
        <p class="muted">
          {scoring.referenceProgramCost
            ? t(
                "Full marks go to a cost of {cost} and a time of {seconds} s, as in the reference.",
                {
                  cost: formatNumber(scoring.referenceProgramCost, 2),
                  seconds: formatNumber(scoring.referenceTimeMs / 1000),
                },
              )
            : t("The cost and time to match will come from your reference, in the next step.")}
        </p>
        <h2>{t("Ideas")}</h2>
        <p class="muted">
          {t(
            "Tick what it teaches. Students are told if they leave out one that a full mark needs.",
          )}
        </p>
        <Concepts draft={draft} />
      </div>
    </div>
  );
}
