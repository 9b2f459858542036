import { singleClick } from "../../../design/single-click";
import { t } from "../../../i18n";
import { CheckField, ChoiceField, NumberField } from "../../../studio/fields";
import { dimensions, LIMITS } from "../linkage";
import type { Adjustable, WalkerWorld, WalkGoal } from "../world";
import { smallest, usualRange, withLength } from "./editing";

const FURTHEST = 1_000_000;
const MOST_LOGS = 8;
const MOST_ADJUSTABLE = 16;
const LENGTH = { min: LIMITS.minLength, max: LIMITS.maxLength, step: 0.01 };
const DISTANCE = { ...LENGTH, max: FURTHEST };

export interface Editing {
  world: WalkerWorld;
  onChange(world: WalkerWorld): void;
}

function BarRow({ world, onChange, id, size }: Editing & { id: string; size: number }) {
  const { adjustable, linkage } = world;
  const range = adjustable.find((bar) => bar.id === id);
  const setAll = (all: Adjustable[]) => onChange({ ...world, adjustable: all });
  const number = (
    label: string,
    value: number,
    min: number,
    max: number,
    set: (to: number) => void,
  ) => <NumberField {...{ label, value, min, max }} step={0.01} onChange={set} hidesLabel />;
  const narrow = (ends: Partial<Adjustable>) =>
    setAll(adjustable.map((bar) => (bar === range ? { ...bar, ...ends } : bar)));
  const [least, most] = [smallest(linkage, id), LIMITS.maxLength];
  return (
    <tr>
      <th scope="row">{id}</th>
      <td>
        {number(t("{id}: Length", { id }), size, least, most, (to) =>
          onChange(withLength(world, id, to)),
        )}
      </td>
      <td>
        <input
          type="checkbox"
          aria-label={t("{id}: Can be set", { id })}
          checked={!!range}
          disabled={!range && adjustable.length >= MOST_ADJUSTABLE}
          onChange={() =>
            setAll(
              range
                ? adjustable.filter((bar) => bar !== range)
                : [...adjustable, usualRange(linkage, id)],
            )
          }
        />
      </td>
      <td>
        {range && number(t("{id}: From", { id }), range.min, least, size, (min) => narrow({ min }))}
      </td>
      <td>
        {range && number(t("{id}: To", { id }), range.max, size, most, (max) => narrow({ max }))}
      </td>
    </tr>
  );
}

export function Bars(editing: Editing) {
  return (
    <table class="walker-bars">
      <thead>
        <tr>
          {[t("Bar"), t("Length"), t("Can be set"), t("From"), t("To")].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...dimensions(editing.world.linkage)].map(([id, size]) => (
          <BarRow key={id} {...editing} {...{ id, size }} />
        ))}
      </tbody>
    </table>
  );
}

function Walk({ goal, onChange }: { goal: WalkGoal; onChange(goal: WalkGoal): void }) {
  const { driftwood, flag, reach, stopWithin } = goal;
  const set = (changes: Partial<WalkGoal>) => onChange({ ...goal, ...changes });
  const added = { at: Math.ceil(flag / 2), height: 25 };
  return (
    <>
      <div class="walker-fields">
        <NumberField
          label={t("Flag at")}
          {...DISTANCE}
          value={flag}
          onChange={(to) => set({ flag: to })}
        />
        <NumberField
          label={t("Feet reach ahead")}
          {...LENGTH}
          value={reach}
          onChange={(to) => set({ reach: to })}
        />
      </div>
      <CheckField
        label={t("The beast must stop at the flag")}
        help={t("Otherwise any way past it will do.")}
        value={stopWithin !== undefined}
        onChange={(on) => set({ stopWithin: on ? Math.min(20, flag / 2) : undefined })}
      />
      {stopWithin !== undefined && (
        <NumberField
          label={t("Stop within")}
          {...LENGTH}
          value={stopWithin}
          onChange={(to) => set({ stopWithin: to })}
        />
      )}
      {driftwood.map((log, n) => (
        <div key={n} class="walker-fields">
          <NumberField
            label={t("Log {n} at", { n: n + 1 })}
            {...DISTANCE}
            value={log.at}
            onChange={(at) => set({ driftwood: driftwood.with(n, { ...log, at }) })}
          />
          <NumberField
            label={t("Log {n} height", { n: n + 1 })}
            {...LENGTH}
            value={log.height}
            onChange={(height) => set({ driftwood: driftwood.with(n, { ...log, height }) })}
          />
          <button
            type="button"
            class="button small"
            onClick={singleClick(() => set({ driftwood: driftwood.toSpliced(n, 1) }))}
          >
            {t("Remove")}
          </button>
        </div>
      ))}
      <button
        type="button"
        class="button small"
        disabled={driftwood.length >= MOST_LOGS}
        onClick={singleClick(() => set({ driftwood: [...driftwood, added] }))}
      >
        {t("Add driftwood")}
      </button>
    </>
  );
}

export function Goal({ world, onChange }: Editing) {
  const { goal } = world;
  const setGoal = (to: WalkerWorld["goal"]) => onChange({ ...world, goal: to });
  return (
    <>
      <div class="walker-fields">
        <ChoiceField
          label={t("Goal")}
          value={goal.kind}
          options={[
            ["trace", t("Trace a footpath")],
            ["walk", t("Walk to a flag")],
          ]}
          onChange={(kind) =>
            setGoal(
              kind === "trace" ? { kind, path: [] } : { kind, flag: 480, driftwood: [], reach: 70 },
            )
          }
        />
        <NumberField
          label={t("Most turns")}
          min={1}
          max={20}
          value={world.maxTurns}
          isWhole
          onChange={(maxTurns) => onChange({ ...world, maxTurns })}
        />
      </div>
      {goal.kind === "walk" ? (
        <Walk goal={goal} onChange={setGoal} />
      ) : (
        <p class="muted">{t("Your reference program draws the target.")}</p>
      )}
    </>
  );
}
