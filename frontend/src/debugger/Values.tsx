import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../i18n";
import type { Workbench } from "../workbench";
import type { Stepping } from "./stepping";
import type { Value, Watched } from "./watched";

interface Props {
  bench: Workbench;
  stepping: Stepping;
  watched: Watched;
}

function Rows({ values }: { values: readonly Value[] }) {
  if (values.length === 0) return null;
  return (
    <dl class="debug-values">
      {values.map(({ name, text, isFresh }) => (
        <div key={name} data-fresh={isFresh}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The program's variables and the sensors that it reads, beside what they are about. */
export function Monitor({ stepping, watched }: Props) {
  const { variables, usedSensors, printed } = watched;
  const [trace, inside] = [stepping.trace.value, stepping.step.value?.function];
  const lastPrinted = printed.value.at(-1);
  const isCut = trace?.isCutShort && stepping.index.value >= trace.last - 1;
  const hasValues = variables.value.length + usedSensors.value.length > 0 || isCut || inside;
  if (!hasValues && lastPrinted === undefined) return null;
  return (
    <section
      class="debug-monitor"
      aria-label={t("Variables")}
      data-values={Boolean(hasValues)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
      tabIndex={0}
    >
      {inside && <p>{t("Inside {name}", { name: `${inside}()` })}</p>}
      <Rows values={variables.value} />
      <Rows values={usedSensors.value} />
      {lastPrinted !== undefined && (
        <p class="debug-last-printed">
          {t("Printed:")} <samp>{lastPrinted}</samp>
        </p>
      )}
      {isCut && (
        <p>
          {t("This run is long, so only its first {count} steps can be followed.", {
            count: formatNumber(trace.last, 0),
          })}
        </p>
      )}
    </section>
  );
}

/** Every sensor: as the run has it, or with no run, as the program would leave it. */
export function Sensors({ bench, stepping, watched }: Props) {
  const isLive = stepping.trace.value !== null;
  const planned = bench.inspection.latest.value?.sensors ?? [];
  const values = isLive ? watched.sensors.value : watched.asValues(planned);
  // Before a run, they would give a prediction's answer away.
  if (values.length === 0 || (!isLive && bench.setup.challenge.predict)) return null;
  let title = t("Sensors now");
  if (!isLive) {
    title = bench.selectedBlockId.value
      ? t("Sensors after the selected block")
      : t("Sensors after your program");
  }
  return (
    <section class="debug-sensors" aria-label={t("Sensors")}>
      <h2>{title}</h2>
      <Rows values={values} />
    </section>
  );
}

export function Console({ stepping, watched }: Props) {
  const lines = watched.printed.value;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
    <section ref={box} class="debug-console" aria-label={t("Output")} tabIndex={0}>
      {lines.length > 0 ? (
        <pre>{lines.join("\n")}</pre>
      ) : (
        <p class="muted">
          {stepping.trace.value
            ? t("Nothing has been printed.")
            : t("What your program prints shows here.")}
        </p>
      )}
    </section>
  );
}
