import { isDown, type Point, solve } from "../../rigs/walker/linkage";
import { runsOf } from "./FeetChart";
import type { Lab } from "./lab";
import { anglesBetween } from "./reach";
import { pointList, type View } from "./view";

const thinned = (path: Point[]) => path.filter((_, n) => n % 6 === 0);

/** All that stands still in the drawing: ground, frame, the foot's paths and the crank's circle. */
export function Paths({ lab, view }: { lab: Lab; view: View }) {
  const { path, gait, mechanism } = lab.analysis.value;
  const { crank, foot, fixed } = mechanism.linkage;
  const swing = lab.swing.value;
  const trace = (pin: string, from: number, to: number) => {
    const points = anglesBetween(from, to, 240).map((deg) => solve(mechanism, deg).get(pin));
    return pointList(
      view,
      points.filter((point) => point !== undefined),
    );
  };
  const frame = fixed.map(({ x, y }): Point => [x, y]);
  const axle = pointList(
    view,
    frame.filter((_, n) => fixed[n]?.id === crank.pins[0]),
  );
  return (
    <g class="ll-paths">
      {gait && (
        <rect class="ll-ground" y={view.place([0, gait.minY])[1] + 3} width="100%" height="12" />
      )}
      <polygon class="ll-frame" points={pointList(view, frame)} />
      <polyline class="ll-orbit" points={trace(crank.pins[1], 0, 360)} />
      {swing && (
        <polygon
          class="ll-blocked"
          points={`${axle} ${trace(crank.pins[1], swing.to, swing.from + 360)}`}
        />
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
