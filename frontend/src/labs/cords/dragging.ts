import { useRef } from "preact/hooks";
import type { Spot } from "./drawing";

const FINGER_SLOP_PX = 10;

interface Draggable {
  /** Where the thing is, in pixels from the element's top left corner. */
  spot: () => Spot;
  radius: () => number;
  moveTo: (spot: Spot) => void;
  onGrab: () => void;
  onDrop: () => void;
}

/** Pointer handlers: a press on the thing picks it up where it is, and one elsewhere fetches it. */
export function useDragging(thing: Draggable) {
  const hold = useRef<{ pointer: number; offset: Spot } | null>(null);

  function spotOf(event: PointerEvent): Spot {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0 || hold.current) return;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      const [pressed, at] = [spotOf(event), thing.spot()];
      const offset: Spot = [at[0] - pressed[0], at[1] - pressed[1]];
      const reach = thing.radius() + (event.pointerType === "touch" ? FINGER_SLOP_PX : 0);
      const isOnIt = Math.hypot(...offset) <= reach;
      hold.current = { pointer: event.pointerId, offset: isOnIt ? offset : [0, 0] };
      if (!isOnIt) thing.moveTo(pressed);
      thing.onGrab();
    },
    onPointerMove(event: PointerEvent): void {
      if (hold.current?.pointer !== event.pointerId) return;
      const [[x, y], { offset }] = [spotOf(event), hold.current];
      thing.moveTo([x + offset[0], y + offset[1]]);
    },
    onLostPointerCapture(event: PointerEvent): void {
      if (hold.current?.pointer !== event.pointerId) return;
      hold.current = null;
      thing.onDrop();
    },
  };
}
