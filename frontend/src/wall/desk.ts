/** A student's hands, comments and pause, shared by the page and its workbench. */

import { batch, signal } from "@preact/signals";
import type { DeskMessage } from "../api/generated/classrooms";
import { request } from "../api/http";
import { openSocket } from "./socket";

const POLL_MS = 5000;

/** Null for anyone but a student. */
export const desk = signal<DeskMessage | null>(null);
export const isPaused = signal(false);

let lapse: ReturnType<typeof setTimeout> | undefined;

function take(message: DeskMessage): void {
  // The pause also ends here, so that a laptop that has lost its Wi-Fi is not left covered.
  clearTimeout(lapse);
  lapse = setTimeout(() => {
    isPaused.value = false;
  }, message.pausedForMs);
  batch(() => {
    desk.value = message;
    isPaused.value = message.pausedForMs > 0;
  });
}

export function openDesk(): void {
  const link = openSocket<{ type: string }>("desk/", (message) => {
    if (message.type !== "desk") return;
    clearInterval(polling);
    take(message as DeskMessage);
  });
  // Only until the socket has worked once: some networks never let it through.
  const polling = setInterval(async () => {
    if (link.status.peek() !== "reconnecting") return;
    const message = await request<DeskMessage>("GET", "desk").catch(() => null);
    if (message && link.status.peek() !== "online") take(message);
  }, POLL_MS);
}
