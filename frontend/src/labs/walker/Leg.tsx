import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { allBars, type Bar, type Point } from "../../rigs/walker/linkage";
import type { Lab } from "./lab";
import { distance } from "./sketch";
import type { View } from "./view";
import { barsAt } from "./words";

const SHORTEST_TAGGED_PX = 52;

interface Props {
  lab: Lab;
  view: View;
}

/** The pins and bars to blame, and a word for each pin so that colour is not the only sign. */
function blame(lab: Lab): { pins: Map<string, string>; bars: string[] } {
  const analysis = lab.analysis.value;
  const swing = lab.swing.value;
  const jam = lab.blockedBy.value ?? swing?.ahead ?? analysis.jam;
  const pins = new Map<string, string>();
  for (const pin of analysis.loose) pins.set(pin, t("loose"));
  for (const pin of analysis.overConstrained) pins.set(pin, t("locked"));
  if (jam) pins.set(jam.pin, swing ? t("jams") : t("does not fit"));
  return { pins, bars: jam ? barsAt(analysis, jam) : analysis.spareBars };
}

function triangles(bars: Bar[]): string[][] {
  const joins = (a: string, b: string) =>
    bars.some(({ pins }) => pins.includes(a) && pins.includes(b));
  const pins = [...new Set(bars.flatMap((bar) => bar.pins))];
  return bars.flatMap(({ pins: [a, b] }) =>
    pins.filter((c) => c > a && c > b && joins(a, c) && joins(b, c)).map((c) => [a, b, c]),
  );
}

export function Leg({ lab, view }: Props) {
  const linkage = lab.linkage.value;
  const pose = lab.pose.value;
  const bars = allBars(linkage);
  const plates = useMemo(() => triangles(allBars(linkage)), [linkage]);
  const blamed = blame(lab);
  const at = (pin: string): Point => view.place(pose.get(pin) ?? [0, 0]);
  const fixed = linkage.fixed.map((pin) => pin.id);

  const looks = bars.map((bar) => {
    const [[x1, y1], [x2, y2]] = [at(bar.pins[0]), at(bar.pins[1])];
    const marks = [
      bar === linkage.crank && "crank",
      blamed.bars.includes(bar.id) && "faulty",
      Math.abs(distance(pose, ...bar.pins) - bar.length) > 0.005 * bar.length && "misfit",
      lab.selectedBar.value === bar.id && "selected",
    ];
    // Off centre, so that the letter of a straight coupler is not under its middle pin.
    const label = `translate(${x1 + 0.58 * (x2 - x1)} ${y1 + 0.58 * (y2 - y1)})`;
    const hasRoom = Math.hypot(x2 - x1, y2 - y1) > SHORTEST_TAGGED_PX;
    return {
      id: bar.id,
      hasRoom,
      ends: { x1, y1, x2, y2 },
      label,
      marks: marks.filter(Boolean).join(" "),
    };
  });
  const pick = (id: string) => () => {
    lab.selectedBar.value = id;
  };

  return (
    <g>
      {plates.map((corners) => (
        <polygon key={corners.join()} class="ll-plate" points={corners.map(at).join(" ")} />
      ))}
      {looks.toReversed().map(({ id, ends, marks }) => (
        <g key={id} class={`ll-bar ${marks}`} onPointerDown={pick(id)}>
          <line class="grip" {...ends} />
          <line class="edge" {...ends} />
          <line class="face" {...ends} />
        </g>
      ))}
      {looks
        .filter(({ hasRoom }) => hasRoom)
        .map(({ id, label, marks }) => (
          <g key={id} class={`ll-tag ${marks}`} transform={label} onPointerDown={pick(id)}>
            <rect
              x={-5 - 3.5 * id.length}
              y="-8.5"
              width={10 + 7 * id.length}
              height="17"
              rx="8.5"
            />
            <text>{id}</text>
          </g>
        ))}
      {[...pose.keys()].map((pin) => {
        const fault = blamed.pins.get(pin);
        const marks = [
          pin === linkage.foot && "foot",
          pin === linkage.crank.pins[1] && "handle",
          fixed.includes(pin) && "fixed",
          fault && "faulty",
        ];
        return (
          <g
            key={pin}
            class={`ll-pin ${marks.filter(Boolean).join(" ")}`}
            data-pin={pin}
            transform={`translate(${at(pin)})`}
          >
            {fixed.includes(pin) ? (
              <rect x="-11" y="-11" width="22" height="22" rx="4" />
            ) : (
              <circle r={pin === linkage.crank.pins[1] ? 14 : 11} />
            )}
            <text>{pin}</text>
            {fault && (
              <text class="fault" y="-21">
                {fault}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
