import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { Icon, type IconName } from "../workbench/ui/Icon";
import type { Stepping } from "./stepping";
import type { Watched } from "./watched";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

export function describePlace({ listing }: Workbench, { step, trace }: Stepping): string {
  if (!step.value) return trace.value ? t("Too far to follow") : "";
  const { sourceBlockId, line } = step.value;
  if (sourceBlockId === null) return t("The end");
  const { kind, number } = listing.placeOf({ sourceBlockId, line });
  if (!number) return "";
  return kind === "line" ? t("At line {number}", { number }) : t("At block {number}", { number });
}

// Not `disabled`, which would drop the keyboard's focus at either end.
function Nudge(props: { icon: IconName; label: string; isEnabled: boolean; act(): void }) {
  const { icon, label, isEnabled, act } = props;
  return (
    <button
      type="button"
      class="button small"
      aria-label={label}
      title={label}
      aria-disabled={!isEnabled}
      onClick={() => isEnabled && act()}
    >
      <Icon name={icon} />
    </button>
  );
}

/** A timeline in which every statement has the same room, whether it takes time or not. */
export function StepLine(props: { bench: Workbench; stepping: Stepping; watched: Watched }) {
  const { bench, stepping, watched } = props;
  const { run } = bench;
  const [index, last] = [stepping.index.value, stepping.trace.value?.last ?? 0];
  const isStill = last > 0 && run.state.value !== "running";
  const canGoOn = run.result.value !== null || bench.link.status.value === "online";
  const place = describePlace(bench, stepping);
  const count = t("Step {number} of {count}", { number: Math.min(index + 1, last), count: last });
  const changes = watched.variables.value.filter(({ isFresh }) => isFresh);
  const back = () => stepping.seek(Math.ceil(stepping.place()) - 1);
  return (
    <div class="wb-timeline debug-steps">
      <Nudge
        icon="back"
        label={t("One step back")}
        isEnabled={isStill && stepping.place() > 0}
        act={back}
      />
      <input
        type="range"
        aria-label={t("Timeline")}
        aria-valuetext={count}
        title={t("Drag to look back through the run")}
        min={0}
        max={last}
        step="any"
        value={stepping.place()}
        disabled={!isStill}
        onInput={({ currentTarget }) => {
          stepping.seek(currentTarget.valueAsNumber);
          // The thumb may have been dragged past what has been played.
          currentTarget.valueAsNumber = stepping.place();
        }}
        onKeyDown={(event) => {
          const steps = KEY_STEPS[event.key];
          if (!steps) return;
          event.preventDefault();
          if (steps < 0) back();
          else stepping.seek(index + 1);
        }}
      />
      <Nudge
        icon="step"
        label={t("One step forward")}
        isEnabled={isStill && index < last && canGoOn}
        act={() => stepping.stepForward()}
      />
      <span>
        <b>{place}</b>
        {last > 0 && count}
      </span>
      <p class="visually-hidden" aria-live="polite">
        {isStill &&
          index < last &&
          [place, ...changes.map(({ name, text }) => `${name} = ${text}`)].join(". ")}
      </p>
    </div>
  );
}
