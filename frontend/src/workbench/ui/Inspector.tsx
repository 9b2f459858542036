import "./Inspector.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useCallback, useEffect, useMemo } from "preact/hooks";
import type { Pose } from "../../api/types";
import { formatNumber, t } from "../../i18n";
import { Slot } from "../slots";
import { MistakeHint, shortfallOf } from "../teaching/MistakeHint";
import { seconds } from "../words";
import type { Workbench } from "../workbench";
import { BlockNote } from "./Feedback";
import { Hints } from "./Hints";
import { Outcome } from "./Outcome";
import { Submitted } from "./Submitted";

function ProgramSize({ bench }: { bench: Workbench }) {
  const metrics = bench.inspection.latest.value?.metrics;
  const figures = [
    [t("Blocks"), metrics && formatNumber(metrics.sourceBlockCount, 0)],
    [t("Commands"), metrics && formatNumber(metrics.executedCommandCount, 0)],
    [t("Est. time"), metrics && seconds(metrics.estimatedDurationMs)],
  ];
  return (
    <dl class="wb-size" aria-busy={!bench.inspection.isCurrent.value}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

function Readings({ bench: { rig, run, worlds } }: { bench: Workbench }) {
  return <rig.Readings challenge={worlds.watched.value} moment={run.player.moment.value} />;
}

function Poser({ bench }: { bench: Workbench }) {
  const { rig, scene } = bench;
  const challenge = bench.worlds.watched.value;
  // Compared by value, so that an answer that changes nothing leaves the sliders alone.
  const pose = JSON.stringify(bench.inspection.latest.value?.endPose ?? rig.initialPose(challenge));
  const from = useMemo(() => JSON.parse(pose) as Pose, [pose]);
  const showGhost = useCallback((ghost: Pose | null) => scene.showGhost(ghost), [scene]);
  useEffect(() => () => showGhost(null), [showGhost]);
  return (
    <rig.Poser
      challenge={challenge}
      from={from}
      onGhost={showGhost}
      onAdd={(nodes) => bench.insert(nodes)}
    />
  );
}

export function Inspector({ bench }: { bench: Workbench }) {
  const { aids, challenge } = bench.setup;
  const open = useSignal("readings");
  const hintsShown = useSignal(0);
  useSignalEffect(() => {
    if (hintsShown.value > 0) bench.tutor.noteOpened?.(hintsShown.value);
  });
  const tabs = [
    { name: "readings", label: t("Readings"), isOffered: true },
    { name: "poser", label: t("Try a pose"), isOffered: aids },
    { name: "hints", label: t("Hints"), isOffered: challenge.hints.length > 0 },
  ].filter(({ isOffered }) => isOffered);
  return (
    <aside class="wb-panel wb-inspector" aria-label={t("Inspector")}>
      <Slot slots={bench.slots} name="worlds" />
      <div class="wb-inspector-top">
        <Outcome bench={bench} />
        {bench.submissions && <Submitted submissions={bench.submissions} />}
      </div>
      <ProgramSize bench={bench} />
      <div class="wb-tabs">
        {tabs.map(({ name, label }) => (
          <button
            key={name}
            type="button"
            aria-pressed={open.value === name}
            onClick={() => {
              open.value = name;
            }}
          >
            {label}
            {name === "hints" && shortfallOf(bench) && <span class="hint-is-ready" />}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls by keyboard */}
      <div class="wb-inspector-body" tabIndex={0}>
        <Slot slots={bench.slots} name="inspector" />
        {open.value === "readings" && <BlockNote bench={bench} />}
        {open.value === "readings" && <Slot slots={bench.slots} name="sensors" />}
        {open.value === "readings" && <Readings bench={bench} />}
        {open.value === "poser" && <Poser key={bench.run.world.value} bench={bench} />}
        {open.value === "hints" && <MistakeHint bench={bench} />}
        {open.value === "hints" && <Hints hints={challenge.hints} shown={hintsShown} />}
      </div>
    </aside>
  );
}
