import { CompletionContext } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { completionsAt } from "./completion";
import { entryAround } from "./help";

const entries = [
  {
    name: "set_joint",
    signature: "set_joint(joint, degrees)",
    choices: [{ code: '"elbow"' }, { code: '"wrist"' }],
  },
  { name: "order", signature: "order(name)", choices: [{ code: '"spikes"' }] },
  { name: "pass", signature: "pass" },
  { name: "if", signature: "if question:", alsoExplains: ["else"] },
];

function at(text) {
  const state = EditorState.create({ doc: text.replace("|", ""), extensions: pythonLanguage });
  return new CompletionContext(state, text.indexOf("|"), false);
}

test.each([
  ["se|", ["set_joint"]],
  ["joi|", ["set_joint"]],
  ["el|", ["else"]],
  ["set_joint(|)", ['"elbow"', '"wrist"']],
  ["set_joint('W|')", ['"wrist"']],
  ['print(order("|"))', ['"spikes"']],
  ["size = 1\ndef sweep(side):\n    s|", ["set_joint", "side", "size", "sweep"]],
  ["which = 1\nset_joint(whi|)", ["which"]],
  ["# se|", []],
  ["# set_joint(|", []],
  ['print("se|")', []],
  ["def se|", []],
  ["pass|", []],
  ["n = 1\nnumber = n|", []],
])("%j offers %j", (text, labels) => {
  const offered = completionsAt(at(text), entries)?.options ?? [];
  expect(offered.map(({ label }) => label).sort()).toEqual(labels);
});

test("help is for the call whose brackets are open", () => {
  const { state, pos } = at('set_joint("elbow", order("a") + |');
  expect(entryAround(state, pos, entries).name).toBe("set_joint");
});
