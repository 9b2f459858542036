/** Sending the program by itself before time runs out. */

// The first leaves time to try again on poor Wi-Fi; the second catches a last change. Each is
// spread out, so that a whole school does not send in the same instant.
const LEADS_MS = [
  { least: 3000, spread: 3000 },
  { least: 900, spread: 600 },
];

/** Calls `send` shortly before the deadline, or at once if that moment has passed. Returns a cancel. */
export function scheduleLastCalls(msLeft: number, send: () => void): () => void {
  if (msLeft <= 0) return () => {};
  const timers = LEADS_MS.map(({ least, spread }) =>
    setTimeout(send, Math.max(0, msLeft - least - Math.random() * spread)),
  );
  return () => {
    for (const timer of timers) clearTimeout(timer);
  };
}
