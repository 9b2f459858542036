import { t } from "../../i18n";
import type { Player } from "../playback/player";
import { IconButton } from "../ui/IconButton";
import { SpeedPicker } from "../ui/SpeedPicker";
import { Timeline } from "../ui/Timeline";

/** Plays and scrubs a run whose frames are all at hand. */
export function Transport({ player }: { player: Player }) {
  const isMoving = player.isMoving.value;
  return (
    <div class="row">
      <IconButton
        icon={isMoving ? "pause" : "play"}
        label={isMoving ? t("Pause") : t("Play")}
        onClick={() => (isMoving ? player.halt() : player.play())}
      />
      <Timeline player={player} lengthMs={player.endMs.value} canScrub />
      <SpeedPicker
        speed={player.speed.value}
        onPick={(speed) => {
          player.speed.value = speed;
        }}
      />
    </div>
  );
}
