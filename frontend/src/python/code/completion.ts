import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import { localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Entry } from "../../editor/guide-entry";
import { helpCard, isInWords } from "./help";

/** Types `text`, and leaves the cursor `back` characters before its end. */
function typing(text: string, back: number, thenOffers: boolean): Completion["apply"] {
  return (view: EditorView, _: Completion, from: number, to: number) => {
    view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: from + text.length - back },
      userEvent: "input.complete",
    });
    if (thenOffers) startCompletion(view);
  };
}

function optionsFor(entry: Entry, hasBracket: boolean): Completion[] {
  const { name, signature, choices, alsoExplains = [] } = entry;
  const info = () => helpCard(entry);
  const others = alsoExplains.map((label) => ({ label, info }));
  if (!name) return others;
  const brackets = signature.match(`\\b${name}(\\(.*\\))$`)?.[1];
  if (!brackets || hasBracket) return [{ label: name, info }, ...others];
  const apply = typing(`${name}()`, brackets === "()" ? 0 : 1, choices !== undefined);
  return [{ label: name, detail: brackets, info, apply, boost: entry.command ? 1 : 0 }, ...others];
}

/** A joint, a cord, a bar or an order's entry, as the first value of a call that takes one. */
function choicesAt(context: CompletionContext, entries: Entry[]): CompletionResult | null {
  const { state, pos } = context;
  const [, name, typed = ""] =
    context.matchBefore(/\w+\(\s*["']?[^"'(),]*/)?.text.match(/(\w+)\(\s*(.*)/) ?? [];
  const choices = entries.find((entry) => entry.name === name)?.choices;
  if (!choices || syntaxTree(state).resolveInner(pos, -1).name === "Comment") return null;
  const quote = typed.match(/^["']/)?.[0];
  const matching = choices.filter(({ code }) =>
    code.replace('"', "").toLowerCase().startsWith(typed.replace(/["']/, "").toLowerCase()),
  );
  if (matching.length === 0 || matching.some(({ code }) => code === typed)) return null;
  return {
    from: pos - typed.length,
    to: quote && state.sliceDoc(pos, pos + 1) === quote ? pos + 1 : pos,
    options: matching.map(({ code, label }) => ({ label: code, detail: label })),
    filter: false,
  };
}

export function completionsAt(context: CompletionContext, entries: Entry[]) {
  const choices = choicesAt(context, entries);
  if (choices || isInWords(context.state, context.pos)) return choices;
  const word = context.matchBefore(/[\p{L}\d_]*/u);
  if (!word || /^\d/.test(word.text) || (!word.text && !context.explicit)) return null;
  // A new name is being made up.
  if (context.matchBefore(/\b(def|for)\s+\w*/)) return null;
  const hasBracket = context.state.sliceDoc(context.pos, context.pos + 1) === "(";
  const ours = entries.flatMap((entry) => optionsFor(entry, hasBracket));
  const own = localCompletionSource(context)?.options ?? [];
  const options = [...ours, ...own.filter(({ label }) => !ours.some((o) => o.label === label))];
  // After a whole word, Enter must start a new line.
  const isWhole = options.some(({ label, apply }) => label === word.text && !apply);
  if (isWhole && !context.explicit) return null;
  const typed = word.text.toLowerCase();
  return {
    from: word.from,
    options: options.filter(({ label }) => `_${label.toLowerCase()}`.includes(`_${typed}`)),
  };
}

export function completion(entries: Entry[]): Extension {
  return [
    autocompletion({ override: [(context) => completionsAt(context, entries)], icons: false }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}
