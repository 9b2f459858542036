import { useMemo } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import type { ReadingsProps } from "../rig";
import { lastBuilt, preview, type Step } from "./happenings";
import {
  barColour,
  COLOURS,
  lengthsOf,
  type WalkerWorld,
  type WalkGoal,
  walkerWorld,
} from "./world";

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

/** What lies along the beach, in order, since the scene shows only the nearest. */
function Ahead({ goal }: { goal: WalkGoal }) {
  const things = [
    ...goal.driftwood.map(({ at, height }) => ({
      at,
      words: t("A log of height {height} lies at {at}.", { height, at }),
    })),
    ...(goal.overhangs ?? []).map(({ at, room }) => ({
      at,
      words: t("An overhang at {at} has room for a lift of {room}.", { at, room }),
    })),
  ];
  const lines = things.sort((a, b) => a.at - b.at).map(({ words }) => words);
  const { reach, wall, slip, air } = goal;
  if (lines.length) lines.push(t("The beast reaches {reach} ahead and behind.", { reach }));
  if (wall) lines.push(t("The wall stops the beast {wall} past the flag.", { wall }));
  if (slip)
    lines.push(
      t("Soft sand takes {percent}% of every step.", { percent: formatNumber(100 * slip, 0) }),
    );
  if (air) lines.push(t("Each whole turn uses as much air as the Lift."));
  if (air?.perStart)
    lines.push(t("Each start of the crank uses {air} more.", { air: air.perStart }));
  return lines.length ? (
    <ul class="walker-ahead">
      {lines.map((line, n) => (
        <li key={n}>{line}</li>
      ))}
    </ul>
  ) : null;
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
        {goal.kind === "walk" &&
          goal.air &&
          row(
            t("Air"),
            t("{amount} at first", { amount: goal.air.amount }),
            formatNumber(pose.air ?? 0),
            COLOURS.air,
          )}
      </dl>
      <StepFigures world={world} step={lastBuilt(events) ?? first} />
      {goal.kind === "walk" && <Ahead goal={goal} />}
    </div>
  );
}
