import { isDown, type Point, solve } from "../../rigs/walker/linkage";
import { runsOf } from "./FeetChart";
import type { Lab } from "./lab";
import { pointList, type View } from "./view";

const SWING_STEPS = 240;

const thinned = (path: Point[]) => path.filter((_, n) => n % 6 === 0);

/** All that stands still in the drawing: the ground, the foot's paths and the crank's circle. */
export function Paths({ lab, view }: { lab: Lab; view: View }) {
  const { path, gait, mechanism } = lab.analysis.value;
  const { crank, foot } = mechanism.linkage;
  const swing = lab.swing.value;
  const ground = gait && view.place([0, gait.minY])[1] + 3;
  const trace = (pin: string, from: number, to: number) => {
    const angles = Array.from(
      { length: SWING_STEPS + 1 },
      (_, n) => from + ((to - from) * n) / SWING_STEPS,
    );
    const points = angles.map((deg) => solve(mechanism, deg).get(pin));
    return pointList(
      view,
      points.filter((point) => point !== undefined),
    );
  };
  return (
    <g class="ll-paths">
      {ground !== null && <rect class="ll-ground" y={ground} width="100%" height="12" />}
      <polyline class="ll-orbit" points={trace(crank.pins[1], 0, 360)} />
      {swing && (
        <polyline class="ll-blocked" points={trace(crank.pins[1], swing.to, swing.from + 360)} />
      )}
      {swing && <polyline class="ll-path open" points={trace(foot, swing.from, swing.to)} />}
      {gait && <polygon class="ll-path" points={pointList(view, thinned(path))} />}
      {runsOf(isDown(path)).map(([start, end]) => (
        <polyline
          key={start}
          class="ll-stance"
          points={pointList(view, thinned(path.slice(start, end)))}
        />
      ))}
      <polygon
        class="ll-original"
        points={pointList(view, thinned(lab.originalAnalysis.value.path))}
      />
    </g>
  );
}
