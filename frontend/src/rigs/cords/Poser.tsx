import { useEffect, useId, useState } from "preact/hooks";
import { Button } from "../../design/controls";
import { t } from "../../i18n";
import { isBetween } from "../../numbers/ranges";
import { parseNumber, questionAbout } from "../../numbers/reading";
import type { PoserProps } from "../rig";
import { MOVE_BY, MOVE_TO, pointAdvice } from "./blocks";
import { AXES, cordsWorld, reach, tidy } from "./world";

type Axis = (typeof AXES)[number];

export function Poser({ challenge, from, onGhost, onAdd }: PoserProps) {
  const world = cordsWorld(challenge);
  const [typed, setTyped] = useState<Partial<Record<Axis, string>>>({});
  const id = useId();
  const rows = AXES.map((axis, index) => {
    const [min, max] = reach(world, index);
    const start = tidy(from[axis] ?? min, 3);
    const text = typed[axis] ?? String(start);
    const value = parseNumber(text);
    return { axis, min, max, start, text, value, isValid: isBetween(value, min, max) };
  });
  const byAxis = (pick: (row: (typeof rows)[number]) => number) =>
    Object.fromEntries(rows.map((row) => [row.axis, pick(row)]));
  const point = byAxis(({ value }) => value);
  const ghost = byAxis(({ value, start, isValid }) => (isValid ? value : start));
  const advice =
    rows.map(({ text }) => questionAbout(text)).find(Boolean) ?? pointAdvice(world, point);
  const type = [MOVE_TO, MOVE_BY].find((move) => challenge.blocks.includes(move));
  const canAdd = type !== undefined && !advice && rows.some(({ value, start }) => value !== start);

  useEffect(() => onGhost({ ...from, ...ghost }), [JSON.stringify(ghost)]);
  useEffect(() => () => onGhost(null), []);

  const add = () => {
    if (!canAdd) return;
    const values = type === MOVE_TO ? point : byAxis(({ value, start }) => tidy(value - start));
    onAdd([{ type, ...values }]);
    setTyped({});
  };

  return (
    <div class="cords-poser">
      {rows.map(({ axis, min, max, text, isValid }) => {
        const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
          setTyped((before) => ({ ...before, [axis]: value }));
        return (
          <div key={axis} class="cords-poser-row">
            <label for={id + axis}>{axis}</label>
            <input
              id={id + axis}
              type="range"
              step={0.1}
              value={ghost[axis]}
              {...{ min, max, onInput }}
            />
            <input
              class="input"
              type="text"
              inputMode="decimal"
              autocomplete="off"
              value={text}
              aria-label={t("{axis} in metres", { axis })}
              aria-invalid={!isValid}
              aria-describedby={isValid ? undefined : id}
              onInput={onInput}
            />
          </div>
        );
      })}
      <p id={id} class={advice ? "errorlist" : "muted"} aria-live="polite">
        {advice ?? t("Slide to place the see-through gripper.")}
      </p>
      <div class="row">
        <Button look="primary small" aria-disabled={!canAdd} onClick={add}>
          {t("Add as a block")}
        </Button>
        <Button look="small" onClick={() => setTyped({})}>
          {t("Put back")}
        </Button>
      </div>
    </div>
  );
}
