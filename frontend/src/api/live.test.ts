import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RequestError, request } from "./http";
import { Live } from "./live";

vi.mock("./http", async (original) => ({ ...(await original()), request: vi.fn() }));
vi.mock("./page");

let sockets = [];
let heard = [];
let live: Live<{ type: string }>;
const answer = (type) => ({ messages: [{ type }], known: { mark: type } });
const say = (type) => sockets.at(-1).onmessage({ data: JSON.stringify({ type }) });
const drop = (code = 1006) => sockets.at(-1).onclose({ code });

beforeEach(() => {
  vi.useFakeTimers();
  request.mockReset();
  [sockets, heard] = [[], []];
  vi.stubGlobal("location", { origin: "http://school" });
  vi.stubGlobal(
    "WebSocket",
    class {
      place = sockets.push(this);
      send = vi.fn();
      close = vi.fn();
    },
  );
  live = new Live("wall/", { say: { type: "hold" } });
  live.open(({ type }) => heard.push(type));
});
afterEach(() => {
  live.close();
  vi.useRealTimers();
});

test("it polls only while the socket is down, and starts afresh each time", async () => {
  request.mockResolvedValue(answer("polled"));
  drop();
  await vi.advanceTimersByTimeAsync(2000);
  expect(live.status.value).toBe("online");
  expect(request.mock.calls[1][2]).toEqual({ known: { mark: "polled" }, say: { type: "hold" } });
  say("sent");
  expect(sockets.at(-1).send).toHaveBeenCalledWith('{"type":"hold"}');
  request.mockClear();
  await vi.advanceTimersByTimeAsync(4000);
  expect(request).not.toHaveBeenCalled();
  drop();
  expect(request.mock.calls[0][2].known).toEqual({});
});

test("a poll that the socket has overtaken is dropped", async () => {
  request.mockReturnValue(new Promise((resolve) => setTimeout(resolve, 1000, answer("old"))));
  drop();
  await vi.advanceTimersByTimeAsync(500);
  say("new");
  await vi.advanceTimersByTimeAsync(1000);
  expect(heard).toEqual(["new"]);
});

test("a proxy's refusal is tried again, and the server's is final", async () => {
  request.mockRejectedValue(new RequestError(403, [{ code: "bad-answer", message: "Eh?" }]));
  drop();
  await vi.advanceTimersByTimeAsync(0);
  expect(live.status.value).toBe("reconnecting");
  request.mockRejectedValue(new RequestError(404, [{ code: "not-found", message: "Gone." }]));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([live.status.value, live.trouble.value]).toEqual(["denied", "Gone."]);
  expect(request).toHaveBeenCalledTimes(2);
});
