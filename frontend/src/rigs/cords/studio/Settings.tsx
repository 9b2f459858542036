import { useContext } from "preact/hooks";
import { t } from "../../../i18n";
import { CheckField, NumberField } from "../../../studio/fields";
import { FreePlay } from "../../../studio/world-editor";
import { type CordsWorld, furnitureNames, reach, type Spot, thingNames } from "../world";
import { type Choice, fitted, freeSpot, movedTo, withPiece, withThing } from "./editing";

interface SettingsProps {
  world: CordsWorld;
  onChange(world: CordsWorld): void;
}

type Limits = [label: string, min: number, max: number];

/** A field for each named number of `values`. */
function Numbers<Key extends string>(props: {
  fields: Record<Key, Limits>;
  values: Record<NoInfer<Key>, number>;
  onChange(changes: Partial<Record<Key, number>>): void;
}) {
  return (
    <div class="room-numbers">
      {(Object.entries(props.fields) as [Key, Limits][]).map(([key, [label, min, max]]) => (
        <NumberField
          key={key}
          {...{ label, min, max }}
          step={min ? Math.min(min, 0.1) : 1}
          value={props.values[key]}
          onChange={(value) => props.onChange({ [key]: value } as Partial<Record<Key, number>>)}
        />
      ))}
    </div>
  );
}

function Position({ world, onChange, choice, at }: SettingsProps & { choice: Choice; at: Spot }) {
  const [xLabel, yLabel] = choice.list === "goal" ? [t("Place x"), t("Place y")] : ["x", "y"];
  return (
    <Numbers
      fields={{ x: [xLabel, ...reach(world, 0)], y: [yLabel, ...reach(world, 1)] }}
      values={{ x: at[0], y: at[1] }}
      onChange={({ x = at[0], y = at[1] }) => onChange(movedTo(world, choice, [x, y]))}
    />
  );
}

export function ChosenSettings({ chosen, ...editing }: SettingsProps & { chosen: Choice }) {
  const isFree = useContext(FreePlay);
  const { world, onChange } = editing;
  const { list, index } = chosen;
  const { room, gripper } = world;
  const [piece, thing] = [world.furniture[index], world.things[index]];
  if (list === "furniture" && piece) {
    return (
      <>
        <h2>{furnitureNames()[piece.kind]}</h2>
        <Position {...editing} choice={chosen} at={piece.at} />
        <Numbers
          fields={{
            width: [t("Width"), 0.2, room.width],
            depth: [t("Depth"), 0.2, room.depth],
            height: [t("Height"), 0.2, room.height],
          }}
          values={piece}
          onChange={(changes) => onChange(withPiece(world, index, changes))}
        />
      </>
    );
  }
  if (list !== "gripper" && list !== "furniture" && thing) {
    return (
      <>
        <h2>{`${thingNames()[thing.kind]} ${index + 1}`}</h2>
        <Position {...editing} choice={{ list: "thing", index }} at={thing.at} />
        <Numbers
          fields={{ massKg: [t("Mass (kg)"), 0.01, 200] }}
          values={thing}
          onChange={(changes) => onChange(withThing(world, index, changes))}
        />
        {!isFree && (
          <CheckField
            label={t("It belongs somewhere else")}
            value={thing.goal !== null}
            onChange={(has) =>
              onChange(withThing(world, index, { goal: has ? freeSpot(world) : null }))
            }
          />
        )}
        {thing.goal && <Position {...editing} choice={{ list: "goal", index }} at={thing.goal} />}
      </>
    );
  }
  const [x, y, height] = gripper.start;
  return (
    <>
      <h2>{t("Gripper")}</h2>
      <Position {...editing} choice={{ list: "gripper", index: 0 }} at={[x, y]} />
      <Numbers
        fields={{
          z: ["z", ...reach(world, 2)],
          massKg: [t("Mass (kg)"), 0.1, 50],
          speed: [t("Speed (m/s)"), 0.1, 3],
        }}
        values={{ ...gripper, z: height }}
        onChange={({ z = height, ...changes }) =>
          onChange({ ...world, gripper: { ...gripper, ...changes, start: [x, y, z] } })
        }
      />
    </>
  );
}

interface RuleProps extends SettingsProps {
  name: "emptyGripCost" | "sensorRange";
  label: string;
  help: string;
  amount: Limits;
  usual: number;
}

/** A rule that a room may do without, and its number. */
function Rule({ world, onChange, name, label, help, amount, usual }: RuleProps) {
  const { [name]: value, ...without } = world;
  return (
    <>
      <CheckField
        {...{ label, help }}
        value={value !== undefined}
        onChange={(isOn) => onChange(isOn ? { ...world, [name]: usual } : without)}
      />
      {value !== undefined && (
        <Numbers
          fields={{ value: amount }}
          values={{ value }}
          onChange={(changes) => onChange({ ...world, [name]: changes.value })}
        />
      )}
    </>
  );
}

export function RoomSettings({ world, onChange }: SettingsProps) {
  const isFree = useContext(FreePlay);
  return (
    <>
      <h2>{t("Room")}</h2>
      <Numbers
        fields={{
          width: [t("Room width"), 2, 8],
          depth: [t("Room depth"), 2, 8],
          height: [t("Ceiling"), 2, 5],
          limitN: [t("Limit (N)"), 10, 5000],
        }}
        values={{ ...world.room, limitN: world.limitN }}
        onChange={({ limitN = world.limitN, ...size }) =>
          onChange(fitted({ ...world, limitN, room: { ...world.room, ...size } }))
        }
      />
      {!isFree && (
        <CheckField
          label={t("Keep the places that I set here")}
          help={t("Otherwise each thing belongs wherever the reference leaves it.")}
          value={world.goalsByHand}
          onChange={(goalsByHand) => onChange({ ...world, goalsByHand })}
        />
      )}
      {!isFree && (
        <Rule
          {...{ world, onChange }}
          name="emptyGripCost"
          label={t("An empty grip costs points")}
          help={t("Students must then look before they grip.")}
          amount={[t("Points for each"), 0, 100]}
          usual={20}
        />
      )}
      <Rule
        {...{ world, onChange }}
        name="sensorRange"
        label={t("The sensors are short-sighted")}
        help={t("The gripper must come close to find what is below it.")}
        amount={[t("They see (m)"), 0.1, 5]}
        usual={0.5}
      />
    </>
  );
}
