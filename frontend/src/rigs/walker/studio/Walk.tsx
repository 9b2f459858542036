import { useContext } from "preact/hooks";
import { singleClick } from "../../../design/single-click";
import { t } from "../../../i18n";
import { CheckField, NumberField } from "../../../studio/fields";
import { FreePlay } from "../../../studio/world-editor";
import { LIMITS } from "../linkage";
import type { WalkGoal } from "../world";

const FURTHEST = 1_000_000;
const MOST_LOGS = 8;
const LENGTH = { min: LIMITS.minLength, max: LIMITS.maxLength, step: 0.01 };
const DISTANCE = { ...LENGTH, max: FURTHEST };

interface Part {
  goal: WalkGoal;
  set(changes: Partial<WalkGoal>): void;
}

function Overhangs({ goal: { overhangs = [], flag }, set }: Part) {
  const added = { at: Math.ceil(flag / 2), room: 20 };
  return (
    <>
      {overhangs.map((overhang, n) => (
        <div key={n} class="walker-fields">
          <NumberField
            label={t("Overhang {n} at", { n: n + 1 })}
            {...DISTANCE}
            value={overhang.at}
            onChange={(at) => set({ overhangs: overhangs.with(n, { ...overhang, at }) })}
          />
          <NumberField
            label={t("Overhang {n}: highest lift", { n: n + 1 })}
            {...LENGTH}
            value={overhang.room}
            onChange={(room) => set({ overhangs: overhangs.with(n, { ...overhang, room }) })}
          />
          <button
            type="button"
            class="button small"
            onClick={singleClick(() => set({ overhangs: overhangs.toSpliced(n, 1) }))}
          >
            {t("Remove")}
          </button>
        </div>
      ))}
      <button
        type="button"
        class="button small"
        disabled={overhangs.length >= MOST_LOGS}
        onClick={singleClick(() => set({ overhangs: [...overhangs, added] }))}
      >
        {t("Add an overhang")}
      </button>
    </>
  );
}

function Rules({ goal: { air, wall, slip = 0 }, set }: Part) {
  return (
    <>
      <CheckField
        label={t("Lifting the feet uses air")}
        help={t("Each whole turn uses as much air as the Lift.")}
        value={!!air}
        onChange={(on) => set({ air: on ? { amount: 150, perStart: 0 } : undefined })}
      />
      {air && (
        <div class="walker-fields">
          <NumberField
            label={t("Air at first")}
            {...DISTANCE}
            value={air.amount}
            onChange={(amount) => set({ air: { ...air, amount } })}
          />
          <NumberField
            label={t("Air for each start")}
            {...DISTANCE}
            min={0}
            value={air.perStart}
            onChange={(perStart) => set({ air: { ...air, perStart } })}
          />
        </div>
      )}
      <CheckField
        label={t("A wall stands behind the flag")}
        value={!!wall}
        onChange={(on) => set({ wall: on ? 40 : undefined })}
      />
      <div class="walker-fields">
        {!!wall && (
          <NumberField
            label={t("Room past the flag")}
            {...DISTANCE}
            value={wall}
            onChange={(to) => set({ wall: to })}
          />
        )}
        <NumberField
          label={t("Soft sand takes (% of a step)")}
          min={0}
          max={90}
          isWhole
          value={Math.round(100 * slip)}
          onChange={(percent) => set({ slip: percent / 100 })}
        />
      </div>
    </>
  );
}

export function Walk({ goal, onChange }: { goal: WalkGoal; onChange(goal: WalkGoal): void }) {
  const isFree = useContext(FreePlay);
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
      {!isFree && (
        <CheckField
          label={t("The beast must stop at the flag")}
          help={t("Otherwise any way past it will do.")}
          value={stopWithin !== undefined}
          onChange={(on) =>
            set(
              on
                ? { stopWithin: Math.min(20, flag / 4) }
                : { stopWithin: undefined, andBack: undefined },
            )
          }
        />
      )}
      {stopWithin !== undefined && (
        <NumberField
          label={t("Stop within")}
          {...LENGTH}
          value={stopWithin}
          onChange={(to) => set({ stopWithin: to })}
        />
      )}
      {stopWithin !== undefined && (
        <CheckField
          label={t("Then it must walk back to its start")}
          value={!!goal.andBack}
          onChange={(andBack) => set({ andBack })}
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
      <Overhangs {...{ goal, set }} />
      <Rules {...{ goal, set }} />
    </>
  );
}
