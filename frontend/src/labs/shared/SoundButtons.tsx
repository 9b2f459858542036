import { Button } from "../../design/controls";
import { t } from "../../i18n";
import type { Sound } from "./sound";

const NOTES = "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1 0-.1M19 16a2.5 2.5 0 1 1 0-.1";
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const WAVES = "M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
const CROSS = "M16 9l6 6M22 9l-6 6";
const STRIKE = "M3 3l19 19";

function Icon({ path }: { path: string }) {
  return (
    <svg width="18" height="18" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round" />
    </svg>
  );
}

export function SoundButtons({ sound }: { sound: Sound }) {
  const hasMusic = sound.hasMusic.value;
  const isMuted = sound.isMuted.value;
  return (
    <>
      <Button look="small" aria-pressed={hasMusic} onClick={() => sound.toggle("hasMusic")}>
        <Icon path={hasMusic ? NOTES : NOTES + STRIKE} />
        {t("Music")}
      </Button>
      <Button look="small" aria-pressed={isMuted} onClick={() => sound.toggle("isMuted")}>
        <Icon path={SPEAKER + (isMuted ? CROSS : WAVES)} />
        {t("Mute")}
      </Button>
    </>
  );
}
