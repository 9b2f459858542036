import type { Signal } from "@preact/signals";
import { saveFile } from "../../api/files";
import { Button, Select } from "../../design/controls";
import { formatNumber, t } from "../../i18n";
import { Icon } from "../../workbench/ui/Icon";
import type { Outing } from "./outing";
import type { Settings } from "./settings";
import { MAX_WIND } from "./walk";

const speed = (value: number, decimals = 1) =>
  t("{speed} m/s", { speed: formatNumber(value, decimals) });

function flip(setting: Signal<boolean>): void {
  setting.value = !setting.value;
}

async function saveSnapshot(outing: Outing): Promise<void> {
  const picture = await outing.snapshot();
  if (picture) saveFile("strandbeest.png", picture, picture.type);
}

function Toggle({ label, isOn, onToggle }: { label: string; isOn: boolean; onToggle: () => void }) {
  return (
    <label class="beach-field">
      <input type="checkbox" checked={isOn} onChange={onToggle} />
      {label}
    </label>
  );
}

export function Readouts({ outing }: { outing: Outing }) {
  const { wind, rotorTurnsPerMinute, pace, distance, steps } = outing.readings.value;
  const rows = [
    ["wind", t("Wind"), speed(wind)],
    ["rotor", t("Rotor"), t("{turns} turns/min", { turns: formatNumber(rotorTurnsPerMinute, 0) })],
    ["pace", t("Pace"), speed(pace, 2)],
    ["distance", t("Distance"), t("{distance} m", { distance: formatNumber(distance) })],
    ["steps", t("Steps"), formatNumber(steps, 0)],
  ];
  return (
    <dl class="beach-panel beach-readouts">
      {rows.map(([key, label, value]) => (
        <div key={key}>
          <dt>{label}</dt>
          <dd data-reading={key}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function PictureControls({ outing }: { outing: Outing }) {
  const choices: Record<Settings["picture"], string> = {
    auto: t("Automatic"),
    best: t("Best"),
    good: t("Good"),
    plain: t("Plain"),
    fastest: t("Fastest"),
  };
  return (
    <>
      <Toggle
        label={t("Moving camera")}
        isOn={outing.isTracking.value}
        onToggle={() => flip(outing.isTracking)}
      />
      <label class="beach-field">
        {t("Picture")}
        <Select
          value={outing.settings.value.picture}
          choices={Object.entries(choices)}
          onChange={(picture) => outing.change({ picture: picture as Settings["picture"] })}
        />
      </label>
      <Button look="small" onClick={() => saveSnapshot(outing)}>
        {t("Save a photo")}
      </Button>
    </>
  );
}

export function Controls({ outing }: { outing: Outing }) {
  const { wind, hasGusts } = outing.settings.value;
  const isPaused = outing.isPaused.value;
  return (
    <div class="row beach-controls">
      <Button look="small primary" onClick={() => flip(outing.isPaused)}>
        <Icon name={isPaused ? "play" : "pause"} />
        {isPaused ? t("Play") : t("Pause")}
      </Button>
      <label class="beach-field">
        {t("Wind")}
        <input
          type="range"
          min={0}
          max={MAX_WIND}
          step={0.5}
          value={wind}
          aria-valuetext={speed(wind)}
          onInput={(event) => outing.change({ wind: event.currentTarget.valueAsNumber })}
        />
        <span class="beach-wind" aria-hidden="true">
          {speed(wind)}
        </span>
      </label>
      <Toggle
        label={t("Gusts")}
        isOn={hasGusts}
        onToggle={() => outing.change({ hasGusts: !hasGusts })}
      />
      {typeof AudioContext !== "undefined" && (
        <Toggle
          label={t("Sound")}
          isOn={outing.hasSound.value}
          onToggle={() => outing.toggleSound()}
        />
      )}
      {outing.picture.value === "shown" && <PictureControls outing={outing} />}
    </div>
  );
}
