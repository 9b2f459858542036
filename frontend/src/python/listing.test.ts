import { effect } from "@preact/signals";
import { expect, test } from "vitest";
import { Inspection } from "../workbench/inspection";
import { Workspace } from "../workbench/saving/workspace";
import { Listing } from "./listing";

const grip = { type: "grip", sourceBlockId: "b1" };
const release = { type: "release", sourceBlockId: "b1" };

/** A workbench whose blocks are a list of nodes, and whose engine answers when it is told to. */
async function open(stored = null, starter = { nodes: [grip] }) {
  let nodes = [];
  const saves = [];
  const change = (next) => {
    nodes = next;
    workspace.edited();
  };
  const editor = {
    program: () => ({ nodes }),
    save: () => ({ format: 2, program: nodes, loose: [] }),
    looseBlockCount: () => 0,
    load: (saved) => {
      nodes = saved.program;
    },
    replace: (saved) => change(saved.program),
    loadProgram: (program) => change(program.nodes),
    showNodes: change,
  };
  const store = {
    load: async () => stored,
    save: (saved, how) => saves.push({ ...saved, ...how }),
  };
  const workspace = new Workspace(editor, store, starter);
  const inspection = new Inspection(() => {});
  const listing = new Listing(workspace, inspection, editor);
  effect(() => listing.followText());
  await workspace.load();
  let requestId = 0;
  const ask = () => {
    inspection.ask(workspace.program.value, null, true);
    inspection.cancel();
    const asked = ++requestId;
    return (faces, errors = []) => inspection.take({ requestId: asked, errors, faces });
  };
  return { workspace, listing, saves, change, ask, editor };
}

test("looking at the starter as Python is not work", async () => {
  const { listing, workspace, saves, ask } = await open();
  listing.choose("both");
  expect(listing.text.value).toBeNull();
  ask()({ python: "grip()\n", lines: { b1: 1 } });
  expect([listing.text.value, listing.lineOf("b1"), listing.blockAt(1)]).toEqual([
    "grip()\n",
    1,
    "b1",
  ]);
  expect([workspace.program.value, saves]).toEqual([{ nodes: [grip] }, []]);
});

test("an answer that was overtaken changes neither the text nor the blocks", async () => {
  const { listing, workspace, ask, editor } = await open();
  listing.choose("both");
  const aboutBlocks = ask();
  listing.type("release()");
  aboutBlocks({ python: "grip()\n", lines: {} });
  const aboutOlderText = ask();
  listing.type("release(");
  aboutOlderText({ nodes: [release], lines: { b1: 1 } });
  expect([listing.text.value, listing.lines.value]).toEqual(["release(", null]);
  expect([editor.program().nodes, workspace.areBlocksBehind.value]).toEqual([[grip], true]);
});

test("formatting stays until a block changes, and returns when that is undone", async () => {
  const { listing, workspace, saves, change, ask } = await open();
  listing.choose("python");
  listing.type("release( )");
  listing.choose("blocks");
  expect(workspace.face.value).toBe("python");
  ask()({ nodes: [release], lines: { b1: 1 } });
  expect(saves.at(-1)).toMatchObject({ face: "blocks", program: { python: "release( )" } });

  const reloaded = await open(workspace.save());
  expect(reloaded.workspace.areBlocksBehind.value).toBe(false);
  change([release, grip]);
  expect(saves.at(-1)).not.toHaveProperty("python");
  expect(workspace.read()).toEqual({ nodes: [release, grip] });
  change([release]);
  expect(workspace.read()).toEqual({ python: "release( )" });
});

test("text that does not compile is saved, and never gives way to blocks unasked", async () => {
  const { listing, workspace, saves, change, ask } = await open();
  listing.choose("python");
  listing.type("while");
  listing.choose("blocks");
  ask()(undefined, [{ code: "syntax", line: 1 }]);
  change([]);
  expect([workspace.face.value, listing.obstacle.value.line]).toEqual(["python", 1]);
  expect(saves.at(-1)).toMatchObject({ python: "while", program: { python: "while" } });

  listing.type("grip()");
  ask()({ nodes: [grip], lines: { b1: 1 } });
  expect(workspace.face.value).toBe("python");
});

test.each([
  ["the starter", (workspace) => workspace.backToStarter()],
  ["the last blocks", (workspace) => workspace.backToBlocks()],
  ["a copy", (workspace) => workspace.restore({ format: 1, program: [grip], loose: [] })],
])("going back to %s keeps the text in the history, and can be undone", async (_, goBack) => {
  const { workspace, saves } = await open({ format: 2, program: [grip], loose: [], python: "if" });
  goBack(workspace);
  expect(saves).toMatchObject([{ isFreshStart: true, program: { nodes: [grip] } }]);
  expect(workspace.undoFreshStart()).toBe(true);
  expect(workspace.save()).toMatchObject({ python: "if", face: "python" });
  expect(workspace.undoFreshStart()).toBe(false);
});

test("a starter in Python opens as Python", async () => {
  const { workspace, listing, saves } = await open(null, { python: "# go\n" });
  expect([workspace.face.value, listing.text.value, saves]).toEqual(["python", "# go\n", []]);
});
