import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RequestError } from "../api/http";
import { ANSWER_MS, QUIET_MS, Socket } from "../api/socket";
import { Outbox } from "./link/outbox";
import { Track } from "./playback/track";
import { Workspace } from "./saving/workspace";
import { Submissions } from "./submit/submissions";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a track interpolates the pose and holds back later events", () => {
  const first = { atMs: 0, pose: { a: 0 }, sourceBlockId: null, events: [] };
  const track = new Track(first);
  track.add([first, { atMs: 100, pose: { a: 8 }, sourceBlockId: "b", events: [{ atMs: 60 }] }]);
  expect(track.sample(25)).toMatchObject({ pose: { a: 2 }, sourceBlockId: "b", events: [] });
  expect(track.sample(60).events).toHaveLength(1);
  expect(track.sample(70).events).toBe(track.sample(80).events);
});

test("a busy control is sent again, unless a newer one has replaced it", () => {
  const sent = [];
  const outbox = new Outbox(({ type }) => sent.push(type));
  const busy = { control: "run", errors: [{ code: "busy" }] };
  outbox.send({ type: "run" });
  outbox.retries(busy);
  vi.runAllTimers();
  outbox.retries(busy);
  outbox.send({ type: "reset" });
  vi.runAllTimers();
  expect(sent).toEqual(["run", "run", "reset"]);
});

test("a silent socket is pinged and replaced, and a denied one is not", () => {
  const sockets = [];
  vi.stubGlobal(
    "WebSocket",
    class {
      place = sockets.push(this);
      send = vi.fn();
      close = vi.fn();
    },
  );
  const link = new Socket("unused");
  link.open(() => {});
  sockets[0].onmessage({ data: '{"type":"pong"}' });
  vi.advanceTimersByTime(QUIET_MS + ANSWER_MS + 1000);
  expect(sockets[0].send).toHaveBeenCalledWith('{"type":"ping"}');
  expect(link.status.value).toBe("reconnecting");
  sockets[1].onclose({ code: 4403 });
  vi.runAllTimers();
  expect([link.status.value, sockets.length]).toEqual(["denied", 2]);
});

test("a submission is retried under one id, then polled", async () => {
  const send = vi.fn(async (id) => ({ id, status: "queued", result: null }));
  send.mockRejectedValueOnce(new RequestError(0, []));
  const read = async (id) => ({ id, status: "scored", result: { score: { final: 90 } } });
  const best = async () => ({ id: "the server's choice" });
  const submissions = new Submissions({ send, read, best });
  submissions.submit({ nodes: [] });
  await vi.runAllTimersAsync();
  const { id, status } = submissions.latest.value;
  expect(send.mock.calls.map(([sent]) => sent)).toEqual([id, id]);
  expect([status, submissions.best.value.id]).toEqual(["scored", "the server's choice"]);
});

test("nothing is saved after a failed load", async () => {
  const editor = { save: () => ({}), program: () => ({ nodes: [] }), looseBlockCount: () => 1 };
  const store = { load: () => Promise.reject(new Error()), save: vi.fn() };
  const workspace = new Workspace(editor, store, null);
  await workspace.load();
  workspace.edited();
  expect(workspace.phase.value).toBe("failed");
  expect(store.save).not.toHaveBeenCalled();
});
