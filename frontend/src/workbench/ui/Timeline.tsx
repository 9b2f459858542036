import "./Timeline.css";
import { t } from "../../i18n";
import type { Player } from "../playback/player";
import { seconds } from "../words";

// Fine enough to drag smoothly, and coarse enough that an arrow key visibly moves.
const STEPS = 200;

export function Timeline(props: { player: Player; lengthMs: number; canScrub: boolean }) {
  const { player, lengthMs, canScrub } = props;
  const { atMs } = player.moment.value;
  const time = `${seconds(atMs)} / ${seconds(lengthMs)}`;
  return (
    <div class="wb-timeline">
      <input
        type="range"
        aria-label={t("Timeline")}
        aria-valuetext={time}
        title={t("When a run has finished, drag to look back through it")}
        min={0}
        max={STEPS}
        value={lengthMs > 0 ? Math.round((atMs / lengthMs) * STEPS) : 0}
        disabled={!canScrub}
        onInput={(event) => player.seek((event.currentTarget.valueAsNumber / STEPS) * lengthMs)}
      />
      <span>{time}</span>
    </div>
  );
}
