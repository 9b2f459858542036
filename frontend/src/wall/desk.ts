/** A student's hands, comments and pause, shared by the page and its workbench. */

import { batch, signal } from "@preact/signals";
import type { DeskMessage } from "../api/generated/classrooms";
import { request } from "../api/http";
import { openSocket } from "./socket";

const POLL_MS = 5000;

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
  const link = openSocket<{ type: string }>("desk/", (message) => {
    if (message.type === "work") workChanges.value++;
    if (message.type !== "desk") return;
    clearInterval(polling);
    take(message as DeskMessage);
  });
  // Whatever was said while it was not connected has been missed.
  link.status.subscribe((status) => {
    if (status === "online") workChanges.value = workChanges.peek() + 1;
  });
  // Only until the socket has worked once: some networks never let it through.
  const polling = setInterval(async () => {
    if (link.status.peek() !== "reconnecting") return;
    const message = await request<DeskMessage>("GET", "desk").catch(() => null);
    if (message && link.status.peek() !== "online") take(message);
  }, POLL_MS);
}
