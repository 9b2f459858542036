import { useMemo } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import type { ReadingsProps } from "../rig";
import { lastBuilt, preview, type Step } from "./happenings";
import { barColour, lengthsOf, type WalkerWorld, walkerWorld } from "./world";

export function StepFigures({ world, step }: { world: WalkerWorld; step: Step }) {
  if (!step.turns) return <p class="walker-jams">{t("This leg jams before a whole turn.")}</p>;
  const figures: [string, number][] = [
    [t("Stride"), step.stride],
    [t("Lift"), step.lift],
  ];
  if (world.goal.kind === "walk") figures.push([t("Each turn"), step.perTurn]);
  return (
    <dl class="walker-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Readings({ challenge, moment: { pose, events } }: ReadingsProps) {
  const world = walkerWorld(challenge);
  const { goal } = world;
  const first = useMemo(() => preview(world.linkage).step, [world]);
  const lengths = lengthsOf(world, pose);
  const row = (label: string, note: string, value: string, colour?: string) => (
    <div key={label} style={{ "--key": colour }}>
      <dt>{label}</dt>
      <dd class="muted">{note}</dd>
      <dd>{value}</dd>
    </div>
  );
  return (
    <div class="walker-panel">
      <dl class="walker-rows">
        {row(
          t("Crank"),
          t("up to {degrees}°", { degrees: 360 * world.maxTurns }),
          `${formatNumber(pose.crank ?? 0)}°`,
        )}
        {world.adjustable.map(({ id, min, max }) =>
          row(
            t("Bar {bar}", { bar: id }),
            t("{min} to {max}", { min, max }),
            formatNumber(lengths[id] ?? min),
            barColour(world, id),
          ),
        )}
        {goal.kind === "walk" &&
          row(
            t("Walked"),
            t("flag at {flag}", { flag: goal.flag }),
            formatNumber(pose.distance ?? 0),
          )}
      </dl>
      <StepFigures world={world} step={lastBuilt(events) ?? first} />
    </div>
  );
}
