import { describe, expect, it } from "vitest";
import { readEntry, writeEntry } from "./orders";
import { moved, settingsOf, stored, type World, type Worlds, withWorld } from "./settings";

function made(...worlds: World[]): Worlds {
  const kept = stored(worlds.map((world) => ({ world, order: {}, hidden: false })));
  if (!kept) throw new Error("No first world");
  return kept;
}

/** The second world, after each of these edits to the first. */
function second(worlds: Worlds, ...edits: World[]): World | undefined {
  let edited = worlds;
  for (const edit of edits) edited = { ...edited, ...withWorld(edited, 0, edit) };
  return settingsOf(edited)[1]?.world;
}

describe("an edit to the first world", () => {
  const beach = (flag: number, turns = 5) => ({ goal: { kind: "walk", flag }, turns });

  it("reaches the others, but for what is their own", () => {
    expect(second(made(beach(100), beach(200)), beach(150, 9))).toEqual(beach(200, 9));
  });

  it("does not capture a value that it passes through", () => {
    expect(second(made(beach(100), beach(200)), beach(200), beach(300))).toEqual(beach(200));
  });

  it("takes away settings that no longer exist", () => {
    const trace = { goal: { kind: "trace", path: [] }, turns: 5 };
    expect(second(made(beach(100), beach(200)), trace)).toEqual(trace);
  });

  const [ball, duck] = ["ball", "duck"].map((kind) => ({ kind, kg: 1, at: [1, 1], goal: null }));
  const rooms = made({ things: [ball, duck] }, { things: [ball, { ...duck, kg: 8 }] });

  it("moves, adds and removes a row in a list that another world has changed", () => {
    const [far, heavy] = [{ at: [3, 2] }, { kg: 8 }];
    expect(second(rooms, { things: [ball, { ...duck, ...far, kg: 2 }] })).toEqual({
      things: [ball, { ...duck, ...far, ...heavy }],
    });
    expect(second(rooms, { things: [ball, duck, ball] })).toEqual({
      things: [ball, { ...duck, ...heavy }, ball],
    });
    expect(second(rooms, { things: [duck] })).toEqual({ things: [{ ...duck, ...heavy }] });
  });

  it("leaves a list of another length alone", () => {
    const fewer = made({ things: [ball, duck] }, { things: [duck] });
    expect(second(fewer, { things: [duck] })).toEqual({ things: [duck] });
  });

  it("replaces a list that has been begun afresh", () => {
    const legs = made({ bars: [{ id: "a", size: 1 }] }, { bars: [{ id: "a", size: 2 }] });
    const other = { bars: [{ id: "z", size: 7 }] };
    expect(second(legs, other)).toEqual(other);
  });
});

describe("the list of worlds", () => {
  const settings = [
    { world: { flag: 1, zone: 5 }, order: { count: 3 }, hidden: false },
    { world: { flag: 2 }, order: {}, hidden: false },
    { world: { flag: 3, zone: 5 }, order: { count: 3 }, hidden: true },
  ];

  it("keeps each world and order whole, whichever comes first", () => {
    for (const arranged of [settings, moved(settings, 1, 0), settings.slice(1)]) {
      expect(settingsOf(JSON.parse(JSON.stringify(stored(arranged))))).toEqual(arranged);
    }
  });

  it("never shows a hidden world by putting it first", () => {
    expect(stored(moved(settings, 2, 0))).toBeNull();
  });

  it("adds no keys to a challenge with one world", () => {
    expect(JSON.stringify(made({ flag: 1 }))).toBe('{"world":{"flag":1}}');
  });
});

describe("an order's entry", () => {
  it.each([[3], [-0.5], ["red"], ["12"], [""], ["[x"], [true], [[1, "a, b", [2.5]]]])(
    "reads %j back as written",
    (value) => expect(readEntry(writeEntry(value))).toEqual(value),
  );

  it.each(["[1, 2", "[null]", '{"a": 1}', "1e99", "[[[[[1]]]]]"])("refuses %s", (typed) =>
    expect(readEntry(typed)).toBeUndefined(),
  );
});
