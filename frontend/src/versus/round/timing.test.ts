import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scheduleLastCalls } from "./last-call";
import { ServerClock } from "./server-clock";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

test("a slow answer does not put the clock back, and a sleep is caught up", () => {
  let elapsed = 0;
  const clock = new ServerClock(() => elapsed);
  clock.note(50_000);
  elapsed = 4000;
  clock.note(51_000);
  expect(clock.now()).toBe(54_000);
  clock.note(90_000);
  expect(clock.now()).toBe(90_000);
});

test("a crowd's last calls are spread out, and all come before the deadline", () => {
  const sent: number[] = [];
  for (let player = 0; player < 100; player++) {
    scheduleLastCalls(60_000, () => sent.push(Date.now()));
  }
  vi.runAllTimers();
  expect(sent).toHaveLength(200);
  expect(Math.min(...sent)).toBeGreaterThanOrEqual(54_000);
  expect(Math.max(...sent)).toBeLessThanOrEqual(59_100);
  expect(new Set(sent).size).toBeGreaterThan(100);
});

test("nothing is sent after the deadline, or once it has moved", () => {
  const send = vi.fn();
  scheduleLastCalls(0, send);
  scheduleLastCalls(10_000, send)();
  vi.runAllTimers();
  expect(send).not.toHaveBeenCalled();
});
