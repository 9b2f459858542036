import { t } from "../../../i18n";
import { allBars, footPath, mechanismOf, type Point, solve } from "../linkage";
import { barColour, COLOURS, type WalkerWorld } from "../world";

const SIZE = 400;

/** The leg at crank 0°, with its footpath and the target. */
export function LegPicture({ world }: { world: WalkerWorld }) {
  const { linkage, goal } = world;
  const mechanism = mechanismOf(linkage);
  const pins = solve(mechanism, 0);
  const path = footPath(mechanism, 180);
  const wanted = goal.kind === "trace" ? goal.path : [];
  const every = [...pins.values(), ...path, ...wanted];
  const [xs, ys] = [every.map(([x]) => x), every.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  const [width, height] = [Math.max(...xs) - left, top - Math.min(...ys)];
  const scale = SIZE / Math.max(width, height);
  const place = ([x, y]: Point) => ({ x: (x - left) * scale, y: (top - y) * scale });
  const listed = (points: Point[]) =>
    points
      .map(place)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  const bars = allBars(linkage).flatMap(({ id, pins: ends }) => {
    const [a, b] = ends.map((pin) => pins.get(pin));
    return a && b ? { id, a, b } : [];
  });
  return (
    <svg
      class="walker-picture"
      viewBox={`-30 -30 ${width * scale + 60} ${height * scale + 60}`}
      role="img"
      aria-label={t("The leg and its footpath")}
    >
      <polygon class="target" points={listed(wanted)} stroke={COLOURS.target} />
      {path.map(place).map(({ x, y }, n) => (
        <circle key={n} cx={x} cy={y} r="1.8" fill={COLOURS.trace} />
      ))}
      {bars.map(({ id, a, b }) => (
        <polyline key={id} points={listed([a, b])} stroke={barColour(world, id) ?? COLOURS.tube} />
      ))}
      {bars.map(({ id, a, b }) => (
        <text key={id} class="bar" {...place([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2])}>
          {id}
        </text>
      ))}
      {[...pins].map(([pin, at]) => (
        <g key={pin} class="pin">
          <circle cx={place(at).x} cy={place(at).y} r="10" />
          <text {...place(at)}>{pin}</text>
        </g>
      ))}
    </svg>
  );
}
