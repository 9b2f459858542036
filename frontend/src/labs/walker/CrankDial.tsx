import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Lab } from "./lab";
import { turnBetween, wrap } from "./reach";
import type { View } from "./view";
import { degrees } from "./words";

const KEY_TURNS: Record<string, number> = {
  ArrowUp: 5,
  ArrowRight: 5,
  ArrowDown: -5,
  ArrowLeft: -5,
  PageUp: 30,
  PageDown: -30,
};

/** Lies over the crank's circle. It is HTML, since Safari ignores `touch-action` inside an SVG. */
export function CrankDial({ lab, view }: { lab: Lab; view: View }) {
  const isHeld = useRef(false);
  const { crank } = lab.linkage.value;
  const [left, top] = view.place(lab.pose.value.get(crank.pins[0]) ?? [0, 0]);
  const deg = lab.crankDeg.value;

  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!isHeld.current) return;
    const box = event.currentTarget.getBoundingClientRect();
    const across = event.clientX - (box.left + box.right) / 2;
    const up = (box.top + box.bottom) / 2 - event.clientY;
    lab.turnByHand(turnBetween(lab.crankDeg.value, (Math.atan2(up, across) * 180) / Math.PI));
  }

  function press(event: KeyboardEvent): void {
    const step = KEY_TURNS[event.key];
    if (step) lab.turnByHand(event.shiftKey ? Math.sign(step) : step);
    else if (event.key === "Home") lab.turnByHand(turnBetween(lab.crankDeg.value, 0));
    else if (event.key === " ") lab.isRunning.value = !lab.isRunning.value;
    else return;
    event.preventDefault();
  }

  return (
    <div
      class="ll-dial"
      role="slider"
      tabIndex={0}
      aria-label={t("Crank")}
      aria-valuemin={0}
      aria-valuemax={360}
      aria-valuenow={Math.round(wrap(deg))}
      aria-valuetext={degrees(deg, 0)}
      aria-disabled={!lab.canTurn.value}
      style={{
        left: `${left}px`,
        top: `${top}px`,
        width: `${2 * crank.length * view.scale + 44}px`,
      }}
      onFocus={() => lab.turnByHand(0)}
      onKeyDown={press}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        isHeld.current = true;
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => {
        isHeld.current = false;
      }}
    />
  );
}
