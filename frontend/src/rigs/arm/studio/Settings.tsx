import { useContext } from "preact/hooks";
import { t } from "../../../i18n";
import { CheckField, ChoiceField, NumberField } from "../../../studio/fields";
import { FreePlay } from "../../../studio/world-editor";
import { jointName } from "../blocks";
import type { ArmWorld, Customer, Joint } from "../world";
import { facing, seatedAt } from "./sculpting";

interface SettingsProps {
  world: ArmWorld;
  onChange(world: ArmWorld): void;
}

export function CustomerSettings({ world, onChange }: SettingsProps) {
  const { customer } = world;
  const change = (changes: Partial<Customer>) =>
    onChange({ ...world, customer: { ...customer, ...changes } });
  const colours = [
    ["hairColor", t("Hair")],
    ["skin", t("Skin")],
    ["cape", t("Cape")],
  ] as const;
  const directions: [number, string][] = [
    [0, t("Away from the robot")],
    [180, t("Toward the robot")],
    [90, t("To the robot's left")],
    [270, t("To the robot's right")],
  ];
  if (!directions.some(([angle]) => angle === customer.facingDeg)) {
    directions.push([customer.facingDeg, `${customer.facingDeg}°`]);
  }
  return (
    <>
      <h2>{t("Customer")}</h2>
      <div class="row spread">
        {colours.map(([part, label]) => (
          <label key={part} class="row">
            <input
              type="color"
              value={customer[part]}
              onChange={(event) => change({ [part]: event.currentTarget.value })}
            />
            <strong>{label}</strong>
          </label>
        ))}
      </div>
      <div class="row spread">
        <ChoiceField
          label={t("Looks")}
          options={directions}
          value={customer.facingDeg}
          onChange={(angle) => onChange(facing(world, angle))}
        />
        <NumberField
          label={t("Head height")}
          min={0.5}
          max={4}
          step={0.05}
          value={world.head.center[1]}
          onChange={(height) => onChange(seatedAt(world, height))}
        />
        <div>
          <CheckField
            label={t("Glasses")}
            value={customer.glasses}
            onChange={(glasses) => change({ glasses })}
          />
          <CheckField
            label={t("Freckles")}
            value={customer.freckles}
            onChange={(freckles) => change({ freckles })}
          />
        </div>
      </div>
    </>
  );
}

/** Keeps the start between the limits, whichever of the three was changed. */
function withAngle(joint: Joint, key: "minDeg" | "maxDeg" | "initialDeg", angle: number): Joint {
  const changed = { ...joint, [key]: angle };
  const { minDeg, maxDeg, initialDeg } = changed;
  return { ...changed, initialDeg: Math.min(maxDeg, Math.max(minDeg, initialDeg)) };
}

export function ArmSettings({ world, onChange }: SettingsProps) {
  const isFree = useContext(FreePlay);
  const columns = [
    ["minDeg", t("Lowest")],
    ["maxDeg", t("Highest")],
    ["initialDeg", t("Start")],
  ] as const;
  const replace = (joint: Joint) =>
    onChange({ ...world, joints: world.joints.map((old) => (old.id === joint.id ? joint : old)) });
  return (
    <>
      <h2>{t("Joint limits, in degrees")}</h2>
      <table class="joint-limits">
        <thead>
          <tr>
            <td />
            {columns.map(([key, label]) => (
              <th key={key}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {world.joints.map((joint) => (
            <tr key={joint.id}>
              <th scope="row">{jointName(joint)}</th>
              {columns.map(([key, label]) => (
                <td key={key}>
                  <NumberField
                    hidesLabel
                    label={`${jointName(joint)}: ${label}`}
                    min={key === "minDeg" ? -360 : joint.minDeg}
                    max={key === "maxDeg" ? 360 : joint.maxDeg}
                    value={joint[key]}
                    onChange={(angle) => replace(withAngle(joint, key, angle))}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <CheckField
        label={t("The arm must not hit itself")}
        help={t("It also stops short of its column and the floor.")}
        value={world.selfCollision ?? false}
        onChange={(selfCollision) => onChange({ ...world, selfCollision })}
      />
      <CheckField
        label={t("The cutter is on at the start")}
        help={
          isFree ? undefined : t("If it is off, allow the block that switches it, under Rules.")
        }
        value={world.cutterOn ?? true}
        onChange={(cutterOn) => onChange({ ...world, cutterOn })}
      />
      {!isFree && (
        <ChoiceField
          label={t("Completion compares")}
          options={[
            ["cut", t("The hair that came off (doing nothing scores 0)")],
            ["standing", t("The hair that is left")],
          ]}
          value={world.hair.compare}
          onChange={(compare) => onChange({ ...world, hair: { ...world.hair, compare } })}
        />
      )}
    </>
  );
}
