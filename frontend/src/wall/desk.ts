/** A student's hands, comments and pause, shared by the page and its workbench. */

import { batch, signal } from "@preact/signals";
import type { DeskMessage, WorkMessage } from "../api/generated/classrooms";
import { Live } from "../api/live";

/** Null for anyone but a student. */
export const desk = signal<DeskMessage | null>(null);
export const isPaused = signal(false);
/** Goes up whenever the student's assignments, grades or comments may have changed. */
export const workChanges = signal(0);

let lapse: ReturnType<typeof setTimeout> | undefined;

/** One class's teacher cannot cover the work that the student is doing for another class. */
function pausedForMs(message: DeskMessage): number {
  const classId = Number(document.getElementById("trail")?.dataset.class);
  return (message.classes.find(({ id }) => id === classId) ?? message).pausedForMs;
}

function take(message: DeskMessage): void {
  const pauseMs = pausedForMs(message);
  // The pause also ends here, so that a laptop that has lost its Wi-Fi is not left covered.
  clearTimeout(lapse);
  lapse = setTimeout(() => {
    isPaused.value = false;
  }, pauseMs);
  batch(() => {
    desk.value = message;
    isPaused.value = pauseMs > 0;
  });
}

export function openDesk(): void {
  const live = new Live<DeskMessage | WorkMessage>("desk/", { pollMs: 5000, isUnseen: true });
  live.open((message) => (message.type === "work" ? workChanges.value++ : take(message)));
  // Whatever was said while it was not connected has been missed.
  live.socket.status.subscribe((status) => {
    if (status === "online") workChanges.value = workChanges.peek() + 1;
  });
}
