import { useEffect, useMemo, useState } from "preact/hooks";
import type { ProgramNode } from "../../api/types";
import { Button } from "../../design/controls";
import { formatNumber, t } from "../../i18n";
import type { PoserProps } from "../rig";
import { SET_BAR_LENGTH, TURN_CRANK } from "./blocks";
import { preview } from "./happenings";
import { resized } from "./linkage";
import { StepFigures } from "./Readings";
import { barColour, imaginedPose, lengthsOf, walkerWorld } from "./world";

interface SliderProps {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  colour?: string;
  onSlide(value: number): void;
}

function Slider({ label, colour, onSlide, ...range }: SliderProps) {
  return (
    <div style={{ "--key": colour }}>
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        {...range}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{formatNumber(range.value, range.step < 1 ? 1 : 0)}</b>
    </div>
  );
}

export function Poser({ challenge, from, onGhost, onAdd }: PoserProps) {
  const world = walkerWorld(challenge);
  // In the order that they were first moved, which is the order of their blocks.
  const [moved, setMoved] = useState<Record<string, number>>({});
  const [byDeg, setByDeg] = useState(0);
  const before = lengthsOf(world, from);
  const lengths = { ...before, ...moved };
  const shape = JSON.stringify(lengths);
  const crank = (from.crank ?? 0) + byDeg;
  const { step } = useMemo(() => preview(resized(world.linkage, lengths)), [world, shape]);

  useEffect(() => onGhost(imaginedPose(world, lengths, crank)), [shape, crank]);
  useEffect(() => () => onGhost(null), []);

  const nodes: ProgramNode[] = Object.entries(moved)
    .filter(([barId, length]) => length !== before[barId])
    .map(([barId, length]) => ({ type: SET_BAR_LENGTH, barId, length }));
  if (byDeg) nodes.push({ type: TURN_CRANK, byDeg });
  const putBack = () => {
    setMoved({});
    setByDeg(0);
  };
  const add = () => {
    if (nodes.length === 0) return;
    onAdd(nodes);
    putBack();
  };
  const bars = challenge.blocks.includes(SET_BAR_LENGTH) ? world.adjustable : [];

  return (
    <div class="walker-panel">
      <div class="walker-rows">
        {bars.map(({ id, min, max }) => (
          <Slider
            key={id}
            label={t("Bar {bar}", { bar: id })}
            {...{ min, max }}
            step={0.1}
            value={lengths[id] ?? min}
            colour={barColour(world, id)}
            onSlide={(length) => setMoved({ ...moved, [id]: length })}
          />
        ))}
        {challenge.blocks.includes(TURN_CRANK) && (
          <Slider
            label={t("Turn by")}
            min={-360}
            max={360}
            step={5}
            value={byDeg}
            onSlide={setByDeg}
          />
        )}
      </div>
      <StepFigures world={world} step={step} />
      <div class="row">
        <Button look="primary small" aria-disabled={!nodes.length} onClick={add}>
          {t("Add as blocks")}
        </Button>
        <Button look="small" aria-disabled={!nodes.length} onClick={putBack}>
          {t("Put back")}
        </Button>
      </div>
    </div>
  );
}
