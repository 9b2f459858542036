import { useSignalEffect } from "@preact/signals";
import { useCallback, useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { type Paint, Picture, prefersReducedMotion, type Size, useSize } from "../shared/Picture";
import type { Sound } from "../shared/sound";
import { useDragging } from "./dragging";
import { isFlashDim } from "./drawing";
import { DROP, GRAB } from "./sounds";
import type { LabState } from "./state";
import { floorIn, gripperRadius, paintFloor, paintRig, spotOf } from "./top-view";
import { metres, newtons } from "./words";

const NUDGE = 0.05;
const FINE_NUDGE = 0.01;
const NUDGES: Record<string, ["x" | "y" | "z", number]> = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowDown: ["y", -1],
  ArrowUp: ["y", 1],
  PageDown: ["z", -1],
  PageUp: ["z", 1],
};
// The exact centre is worth finding, and one pixel is too small a target.
const CENTRE_PULL_PX = 6;
// Well under the three flashes a second that can set off a seizure.
const HALF_FLASH_MS = 320;

interface Props {
  lab: LabState;
  sound: Sound;
}

export function RoomView({ lab, sound }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);

  useSignalEffect(() => {
    isFlashDim.value = false;
    const isOverloaded = ["overload", "cannot-balance"].includes(lab.verdict.value);
    if (!isOverloaded || prefersReducedMotion.value) return;
    const timer = setInterval(() => {
      isFlashDim.value = !isFlashDim.value;
    }, HALF_FLASH_MS);
    return () => clearInterval(timer);
  });

  const { width, depth } = lab.setup.value;
  return (
    <div ref={ref} class="cords-stage" style={{ "--room-shape": depth / width }}>
      {size && <Room lab={lab} sound={sound} size={size} />}
    </div>
  );
}

function Room({ lab, sound, size }: Props & { size: Size }) {
  const setup = lab.setup.value;
  const floor = useMemo(() => floorIn(size, setup), [size, setup]);
  const paintBelow = useCallback<Paint>((...tools) => paintFloor(...tools, lab), [lab]);
  const paintAbove = useCallback<Paint>(
    (pen, _, token) => paintRig(pen, floor, token, lab),
    [floor, lab],
  );
  const dragging = useDragging({
    spot: () => spotOf(floor, lab.position.value),
    radius: () => gripperRadius(floor, lab),
    moveTo([left, top]) {
      const [x, y] = [
        (left - floor.left) / floor.scale,
        setup.depth - (top - floor.top) / floor.scale,
      ];
      const centre = { x: setup.width / 2, y: setup.depth / 2 };
      const isNearCentre = Math.hypot(x - centre.x, y - centre.y) * floor.scale < CENTRE_PULL_PX;
      lab.moveTo(isNearCentre ? centre : { x, y });
    },
    onGrab: () => sound.play(GRAB),
    onDrop: () => sound.play(DROP),
  });

  function nudge(event: KeyboardEvent): void {
    const [axis, direction = 0] = NUDGES[event.key] ?? [];
    if (!axis || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const step = event.shiftKey ? FINE_NUDGE : NUDGE;
    lab.moveTo({ [axis]: lab.position.value[axis] + direction * step });
  }

  return (
    <div
      class="cords-room"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the gripper
      tabIndex={0}
      aria-label={t("The room from above. Move the gripper with the arrow keys.")}
      style={{ "--floor-width": `${floor.width}px`, "--floor-height": `${floor.height}px` }}
      onKeyDown={nudge}
      {...dragging}
    >
      <Picture class="cords-floor" size={floor} paint={paintBelow} />
      <Picture class="cords-rig" size={size} paint={paintAbove} />
      <div class="cords-anchors back">
        <Anchor lab={lab} index={3} />
        <Anchor lab={lab} index={2} />
      </div>
      <div class="cords-anchors front">
        <Anchor lab={lab} index={0} />
        <Anchor lab={lab} index={1} />
      </div>
    </div>
  );
}

function Anchor({ lab, index }: { lab: LabState; index: number }) {
  const cord = lab.cords.value[index];
  if (!cord) return null;
  return (
    <p class={`cords-anchor ${cord.condition}`}>
      <b>{cord.name}</b>
      <strong>{newtons(cord.tension)}</strong>
      <span class="muted">{metres(cord.length)}</span>
    </p>
  );
}
