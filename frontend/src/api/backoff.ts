/** How long to wait before try number `failures + 1`: doubling, and spread so a class is not in step. */
export function backoffMs(failures: number, firstMs = 400, longestMs = 6000): number {
  return Math.min(longestMs, firstMs * 2 ** failures) * (0.75 + Math.random() / 4);
}

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
