import { useContext } from "preact/hooks";
import { t } from "../../../i18n";
import { ChoiceField, NumberField } from "../../../studio/fields";
import { FreePlay } from "../../../studio/world-editor";
import { dimensions, LIMITS } from "../linkage";
import type { Adjustable, WalkerWorld } from "../world";
import { smallest, usualRange, withLength } from "./editing";
import { Walk } from "./Walk";

const MOST_ADJUSTABLE = 16;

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

export function Goal({ world, onChange }: Editing) {
  const isFree = useContext(FreePlay);
  const { goal } = world;
  const setGoal = (to: WalkerWorld["goal"]) => onChange({ ...world, goal: to });
  return (
    <>
      <div class="walker-fields">
        <ChoiceField
          label={isFree ? t("Scene") : t("Goal")}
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
        !isFree && <p class="muted">{t("Your reference program draws the target.")}</p>
      )}
    </>
  );
}
