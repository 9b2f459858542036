import { afterEach, expect, test, vi } from "vitest";
import { request } from "./http";

vi.mock("./page");

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a request that was refused as busy waits as long as it was told, and others do not", async () => {
  vi.useFakeTimers();
  const busy = JSON.stringify({ errors: [{ code: "busy", message: "Busy." }] });
  const fetch = vi.fn(async () => new Response("{}"));
  fetch.mockResolvedValueOnce(new Response(busy, { status: 503, headers: { "Retry-After": "2" } }));
  vi.stubGlobal("fetch", fetch);
  vi.stubGlobal("document", { cookie: "" });

  await expect(request("GET", "me")).rejects.toMatchObject({ isWorthRetrying: true });
  const again = request("GET", "me");
  await request("GET", "desk");
  await vi.advanceTimersByTimeAsync(1999);
  expect(fetch).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(2001);
  expect(await again).toEqual({});
});
