/** The room from above, in centimetres. Everything on it moves by drag or by the arrow keys. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { type CordsWorld, furnitureNames, type Spot, thingNames, tidy } from "../world";
import { type Choice, movedTo } from "./editing";

interface PlanProps {
  world: CordsWorld;
  chosen: Choice;
  onChoose(choice: Choice): void;
  onChange(world: CordsWorld): void;
}

const STEP = 0.1;
const NUDGES: Record<string, Spot> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, STEP],
  ArrowDown: [0, -STEP],
};

function Grid({ room: { width, depth } }: CordsWorld) {
  const marks = (side: number) => Array.from({ length: Math.floor(side * 2) + 1 }, (_, n) => n / 2);
  return (
    <g class="room-grid">
      <rect y={-100 * depth} width={100 * width} height={100 * depth} />
      {marks(width).map((x) => (
        <g key={`x${x}`}>
          <path d={`M${100 * x} 0V${-100 * depth}`} />
          <text x={100 * x} y={12}>
            {x % 1 ? "" : `x ${x}`}
          </text>
        </g>
      ))}
      {marks(depth).map((y) => (
        <g key={`y${y}`}>
          <path d={`M0 ${-100 * y}H${100 * width}`} />
          <text x={-14} y={-100 * y}>
            {y % 1 ? "" : `y ${y}`}
          </text>
        </g>
      ))}
    </g>
  );
}

export function Plan({ world: saved, chosen, onChoose, onChange }: PlanProps) {
  const svg = useRef<SVGSVGElement>(null);
  // A drag is one step to undo, so the world that it makes is held here until it ends.
  const [dragged, setDragged] = useState<CordsWorld | null>(null);
  const drag = useRef<{ from: Spot; at: Spot; world?: CordsWorld } | null>(null);
  const world = dragged ?? saved;
  const { room, gripper } = world;

  const under = ({ clientX, clientY }: PointerEvent): Spot => {
    const toPlan = svg.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPlan);
    return [x / 100, -y / 100];
  };
  const endDrag = (keeps: boolean) => {
    if (keeps && drag.current?.world) onChange(drag.current.world);
    drag.current = null;
    setDragged(null);
  };
  const handle = (choice: Choice, at: Spot, name: string, shape: ComponentChildren) => (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      key={choice.list + choice.index}
      class={`room-handle ${choice.list}`}
      role="button"
      tabindex={0}
      aria-label={t("{name} at x {x}, y {y}", { name, x: at[0], y: at[1] })}
      aria-pressed={chosen.list === choice.list && chosen.index === choice.index}
      transform={`translate(${100 * at[0]} ${-100 * at[1]})`}
      onFocus={() => onChoose(choice)}
      onKeyDown={(event) => {
        const nudge = NUDGES[event.key];
        if (!nudge) return;
        event.preventDefault();
        onChange(movedTo(saved, choice, [at[0] + nudge[0], at[1] + nudge[1]]));
      }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { from: under(event), at };
        onChoose(choice);
      }}
      onPointerMove={(event) => {
        const held = drag.current;
        if (!held) return;
        const to = under(event);
        const along = (axis: 0 | 1) => tidy(held.at[axis] + to[axis] - held.from[axis], 1);
        held.world = movedTo(held.world ?? saved, choice, [along(0), along(1)]);
        setDragged(held.world);
      }}
      onPointerUp={() => endDrag(true)}
      onPointerCancel={() => endDrag(false)}
    >
      {shape}
    </g>
  );
  const disc = (radius: number, label: string | number) => (
    <>
      <circle r={radius} />
      <text>{label}</text>
    </>
  );

  return (
    <svg
      ref={svg}
      class="room-plan"
      role="application"
      viewBox={`-30 ${-100 * room.depth - 12} ${100 * room.width + 45} ${100 * room.depth + 36}`}
      aria-label={t("Plan of the room")}
    >
      <Grid {...world} />
      {world.furniture.map(({ kind, at, width, depth }, index) =>
        handle(
          { list: "furniture", index },
          at,
          furnitureNames()[kind],
          <>
            <rect x={-50 * width} y={-50 * depth} width={100 * width} height={100 * depth} rx={3} />
            <text y={8 - 50 * depth}>{furnitureNames()[kind]}</text>
          </>,
        ),
      )}
      {world.things.map(({ at, goal }, index) => {
        if (!goal) return null;
        const name = t("Place {number}", { number: index + 1 });
        return (
          <g key={index}>
            <path
              class="room-errand"
              d={`M${100 * at[0]} ${-100 * at[1]}L${100 * goal[0]} ${-100 * goal[1]}`}
            />
            {handle({ list: "goal", index }, goal, name, disc(15, index + 1))}
          </g>
        );
      })}
      {world.things.map(({ kind, at }, index) =>
        handle(
          { list: "thing", index },
          at,
          `${thingNames()[kind]} ${index + 1}`,
          disc(10, index + 1),
        ),
      )}
      {handle(
        { list: "gripper", index: 0 },
        [gripper.start[0], gripper.start[1]],
        t("Gripper"),
        disc(9, "✕"),
      )}
    </svg>
  );
}
