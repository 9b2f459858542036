import { formatNumber, t } from "../../i18n";

const SPEEDS = [0.5, 1, 2, 4];

export function SpeedPicker({ speed, onPick }: { speed: number; onPick(speed: number): void }) {
  return (
    <select
      class="input"
      aria-label={t("Speed")}
      title={t("Speed")}
      value={speed}
      onChange={(event) => onPick(Number(event.currentTarget.value))}
    >
      {SPEEDS.map((option) => (
        <option key={option} value={option}>
          {formatNumber(option, option < 1 ? 1 : 0)}×
        </option>
      ))}
    </select>
  );
}
