import { useMemo } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { plainNumber } from "../../numbers/reading";
import type { Coverage } from "../../rigs/cords/heatmap";
import type { LabState } from "./state";
import { metres, percent } from "./words";

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 306, 8, 104];

const yOf = (share: number) => BOTTOM - share * (BOTTOM - TOP);

/** Usable floor against height, in the heatmap's colours. */
export function AreaPlot({ lab }: { lab: LabState }) {
  const setup = lab.setup.value;
  const samples = lab.coverageByHeight.value;
  const { z } = lab.position.value;
  const { green } = lab.coverage.value;
  const xOf = (height: number) => LEFT + (height / setup.ceiling) * (RIGHT - LEFT);

  const chart = useMemo(() => {
    const area = (share: (coverage: Coverage) => number) =>
      `M${LEFT} ${BOTTOM}L${samples.map((at) => `${xOf(at.z)} ${yOf(share(at))}`).join("L")}V${BOTTOM}`;
    return (
      <g>
        <path class="holds" d={area((at) => 1 - at.red)} />
        <path class="usable" d={area((at) => at.green)} />
        <path class="axis" d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
        {[0, 0.5, 1].map((share) => (
          <text key={share} x={LEFT - 5} y={yOf(share) + 4} text-anchor="end">
            {percent(share)}
          </text>
        ))}
        {[0, setup.ceiling].map((height) => (
          <text key={height} x={xOf(height)} y={BOTTOM + 16} text-anchor={height ? "end" : "start"}>
            {t("{value} m", { value: plainNumber(height) })}
          </text>
        ))}
        <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 16} text-anchor="middle">
          {t("Height of the gripper")}
        </text>
      </g>
    );
  }, [samples]);

  const best = samples.reduce((most, at) => (at.green > most.green ? at : most));
  const summary = best.green
    ? t("The most floor is usable at a height of {height}.", { height: metres(best.z) })
    : t("No floor is usable at any height.");
  return (
    <section class="card cords-plot">
      <div class="row spread">
        <h2>{t("Usable floor")}</h2>
        <strong>
          {t("{area} m² · {share}", {
            area: formatNumber(green * setup.width * setup.depth),
            share: percent(green),
          })}
        </strong>
      </div>
      <svg viewBox="0 0 312 124" role="img" aria-label={summary}>
        {chart}
        <path class="now" d={`M${xOf(z)} ${TOP}V${BOTTOM}`} />
        <circle cx={xOf(z)} cy={yOf(green)} r="5" />
      </svg>
      <p class="muted">
        {t("Usable floor is the heatmap's green. Amber holds too, but only just.")}
      </p>
    </section>
  );
}
