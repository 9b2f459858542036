import { t } from "../../i18n";
import { feetDown } from "../../rigs/walker/linkage";
import type { Lab } from "./lab";
import { wrap } from "./reach";
import { footfallWords } from "./words";

/** Each unbroken run of `true`, as its first index and the one after its last. */
export function runsOf(flags: boolean[]): [number, number][] {
  const runs: [number, number][] = [];
  for (let start = flags.indexOf(true); start >= 0; ) {
    const gap = flags.indexOf(false, start);
    runs.push([start, gap < 0 ? flags.length : gap]);
    start = gap < 0 ? -1 : flags.indexOf(true, gap);
  }
  return runs;
}

function Cursor({ lab }: { lab: Lab }) {
  const x = `${wrap(lab.crankDeg.value) / 3.6}%`;
  return <line class="ll-cursor" x1={x} x2={x} y1="0" y2="100%" />;
}

export function FeetChart({ lab }: { lab: Lab }) {
  const { path } = lab.analysis.value;
  const legs = lab.legs.value;
  const footfalls = path.length ? feetDown(path, legs) : null;
  const across = (index: number) => `${(100 * index) / path.length}%`;
  const down = (rows: number) => `${(100 * rows) / legs}%`;
  return (
    <section class="card ll-feet" aria-label={t("Which feet are down?")}>
      <div>
        <h2>{t("Which feet are down?")}</h2>
        <label class="ll-legs">
          {t("Legs")}
          <input
            type="range"
            min={2}
            max={12}
            value={legs}
            onInput={(event) => {
              lab.legs.value = event.currentTarget.valueAsNumber;
            }}
          />
          <strong aria-hidden="true">{legs}</strong>
        </label>
        <p>{footfalls ? footfallWords(footfalls) : t("Mend the leg to see its footsteps.")}</p>
      </div>
      <div class="ll-chart">
        <svg role="img" aria-label={t("One row for each leg, filled while its foot is down")}>
          {footfalls?.legs.map((row, leg) => (
            <g key={leg} class={leg === 0 ? "ll-row first" : "ll-row"}>
              {runsOf(row).map(([start, end]) => (
                <rect
                  key={start}
                  x={across(start)}
                  width={across(end - start)}
                  y={down(leg + 0.12)}
                  height={down(0.76)}
                  rx="3"
                />
              ))}
              <text x="-5" y={down(leg + 0.5)}>
                {leg + 1}
              </text>
            </g>
          ))}
          {footfalls && <Cursor lab={lab} />}
        </svg>
        <div class="ll-axis" aria-hidden="true">
          <span>0°</span>
          <span>{t("one turn of the crank")}</span>
          <span>360°</span>
        </div>
      </div>
    </section>
  );
}
