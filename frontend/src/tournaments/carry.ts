/** Takes a player to each stage's round once, so that they can still come back to the bracket. */

const KEY = "tournament-round";

export function noteArrival(roundCode: string): void {
  try {
    sessionStorage.setItem(KEY, roundCode);
  } catch {
    // Storage is switched off. They are then carried every time, which loses nothing.
  }
}

export function hasBeenTo(roundCode: string): boolean {
  try {
    return sessionStorage.getItem(KEY) === roundCode;
  } catch {
    return false;
  }
}
