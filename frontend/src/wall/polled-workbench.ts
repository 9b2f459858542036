import { computed } from "@preact/signals";
import type { WorkbenchStanding } from "../api/generated/classrooms";
import { RequestError, request } from "../api/http";
import type { Workbench } from "../workbench";

const REPORT_EVERY_MS = 5000;

/** Tells the wall what the workbench's socket would have. Returns the way to stop. */
export function reportWhilePolling(
  bench: Workbench,
  hear: (standing: WorkbenchStanding) => void,
): () => void {
  const { challenge, context } = bench.setup;
  const place = { challenge: challenge.slug, version: challenge.version, context };
  let opening = true;
  let isOnAWall = true;
  let unreported: unknown = null;

  async function report(): Promise<void> {
    if (!isOnAWall || !bench.link.isPolling || bench.link.status.peek() !== "online") return;
    const body = { ...place, opening, ran: unreported };
    unreported = null;
    try {
      const standing = await request<WorkbenchStanding>("POST", "desk/workbench", body);
      opening = false;
      isOnAWall = standing.classId !== null;
      hear(standing);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.isWorthRetrying) unreported ??= body.ran;
    }
  }

  const timer = setInterval(report, REPORT_EVERY_MS);
  const subscriptions = [
    bench.link.status.subscribe(report),
    computed(() => bench.run.result.value !== null).subscribe((hasEnded) => {
      if (!hasEnded || !bench.link.isPolling) return;
      unreported = bench.run.program.peek();
      void report();
    }),
  ];
  return () => {
    clearInterval(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
