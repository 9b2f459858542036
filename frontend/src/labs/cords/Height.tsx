import { useCallback, useId, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { type Paint, Picture, type Size, useSize } from "../shared/Picture";
import type { Sound } from "../shared/sound";
import { useDragging } from "./dragging";
import { gripperOn, paintSide, wallIn } from "./side-view";
import { DROP, GRAB } from "./sounds";
import { type LabState, MARGIN } from "./state";
import { metres } from "./words";

interface Props {
  lab: LabState;
  sound: Sound;
}

export function Height({ lab, sound }: Props) {
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const { z } = lab.position.value;
  return (
    <section class="card cords-height">
      <div class="row spread">
        <h2>
          <label for={id}>{t("Height")}</label>
        </h2>
        <strong>{metres(z)}</strong>
      </div>
      <div ref={ref} class="cords-side">
        {size && <SideView lab={lab} sound={sound} size={size} />}
      </div>
      <input
        id={id}
        type="range"
        min={MARGIN}
        max={(lab.setup.value.ceiling - MARGIN).toFixed(2)}
        step={0.01}
        value={z}
        aria-valuetext={metres(z)}
        onInput={(event) => lab.moveTo({ z: event.currentTarget.valueAsNumber })}
      />
    </section>
  );
}

function SideView({ lab, sound, size }: Props & { size: Size }) {
  const paint = useCallback<Paint>((...tools) => paintSide(...tools, lab), [lab]);
  const wall = wallIn(size, lab.setup.value);
  const dragging = useDragging({
    spot: () => gripperOn(wall, lab.position.value),
    radius: () => 28,
    moveTo: ([x, y]) =>
      lab.moveTo({ x: (x - wall.left) / wall.across, z: (wall.lowest - y) / wall.up }),
    onGrab: () => sound.play(GRAB),
    onDrop: () => sound.play(DROP),
  });
  return (
    <div role="img" aria-label={t("The room from the side")} {...dragging}>
      <Picture size={size} paint={paint} />
    </div>
  );
}
