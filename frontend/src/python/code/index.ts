/** The text editor. It judges nothing: its errors and line numbers come from the engine. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  Transaction,
} from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { ProgramNode } from "../../api/types";
import type { Entry } from "../../editor/guide-entry";
import { t } from "../../i18n";
import { fitsAsPython } from "../limit";
import type { Listing } from "../listing";
import { breakpointGutter } from "./breakpoints";
import { completion } from "./completion";
import { hoverHelp } from "./help";
import { look } from "./look";
import { litLines, showLights, showProblems } from "./marks";
import { statusLine } from "./status";

export interface CodeEditorOptions {
  listing: Listing;
  entries: Entry[];
  isUsable: ReadonlySignal<boolean>;
  run(): void;
}

/** Marks a change that is not the student's typing. */
const shown = Annotation.define<true>();
/** A line that is half typed is not a mistake yet. */
const PATIENCE_MS = 900;
const UNTIL_ANOTHER_KEY_MS = 3_600_000;

/** Replaces only what differs, so that the cursor and the scrolling stay. */
function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    annotations: [shown.of(true), isolateHistory.of("full"), Transaction.addToHistory.of(!!old)],
  });
}

function written(node: ProgramNode, entries: Entry[]): string {
  const { name, command } = entries.find((entry) => entry.command?.type === node.type) ?? {};
  const values = command?.keys.map((key) => {
    const value = node[key];
    return typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value);
  });
  return `${name}(${values?.join(", ")})`;
}

/** Under the cursor's line, or at the end while the student has yet to place the cursor. */
function insertLines(view: EditorView, lines: string[]): void {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.head || doc.length);
  const indent = `${line.text.match(/^\s*/)?.[0]}${/:\s*(#.*)?$/.test(line.text) ? "    " : ""}`;
  const from = line.text.trim() ? line.to : line.from;
  const insert = `${from === line.from ? "" : "\n"}${lines.map((one) => indent + one).join("\n")}`;
  view.dispatch({
    changes: { from, to: line.to, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
  });
}

/** Tab indents, but not straight after Escape, and not for someone who is only passing through. */
function tabbing(): Extension {
  let hasPressedHere = false;
  return [
    keymap.of([indentWithTab]),
    EditorView.domEventObservers({
      keydown() {
        hasPressedHere = true;
      },
      mousedown() {
        hasPressedHere = true;
      },
      blur() {
        hasPressedHere = false;
      },
      keyup({ key }, view) {
        if (key === "Tab" && !hasPressedHere) view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS);
      },
    }),
  ];
}

/** Returns a function that closes it. */
export function openCodeEditor(host: HTMLElement, options: CodeEditorOptions): () => void {
  const { listing, entries, isUsable, run } = options;
  const access = new Compartment();
  const isTyping = signal(false);
  const isTooLong = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const view = new EditorView({
    parent: host,
    extensions: [
      access.of([]),
      breakpointGutter(listing),
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      completion(entries),
      hoverHelp(entries),
      statusLine({ listing, entries, isTyping, isTooLong }),
      litLines,
      look(host),
      placeholder(t("Type your program here.")),
      keymap.of([
        {
          key: "Mod-Enter",
          run: () => {
            run();
            return true;
          },
        },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      tabbing(),
      EditorState.changeFilter.of((change) => {
        if (!change.docChanged || change.annotation(shown)) return true;
        const isShorter = change.newDoc.length < change.startState.doc.length;
        const fits = isShorter || fitsAsPython(change.newDoc.toString());
        isTooLong.value = !fits;
        return fits;
      }),
      EditorView.updateListener.of(({ state, transactions, view: { hasFocus } }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(shown))) {
          isTyping.value = true;
          clearTimeout(timer);
          timer = setTimeout(() => {
            isTyping.value = false;
          }, PATIENCE_MS);
          listing.type(state.doc.toString());
        }
        listing.cursorLine.value = hasFocus
          ? state.doc.lineAt(state.selection.main.head).number
          : null;
      }),
    ],
  });

  listing.textActions = {
    undo: () => undo(view),
    redo: () => redo(view),
    reveal(line) {
      const { doc } = view.state;
      const anchor = doc.line(Math.min(line, doc.lines)).to;
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
      // A panel that is being brought forward takes no focus until it has been drawn.
      requestAnimationFrame(() => view.focus());
    },
    insert(nodes) {
      if (view.state.readOnly) return;
      insertLines(
        view,
        nodes.map((node) => written(node, entries)),
      );
    },
  };

  const cleanUps = [
    effect(() => {
      const text = listing.text.value;
      if (text !== null) untracked(() => showText(view, text));
    }),
    // Typing on text that is older than the blocks would throw their last change away.
    computed(() => listing.text.value === null || !isUsable.value).subscribe((isLocked) => {
      host.classList.toggle("is-behind", isLocked);
      view.dispatch({ effects: access.reconfigure(EditorState.readOnly.of(isLocked)) });
    }),
    effect(() => {
      const lights = { running: listing.runningLine.value, selected: listing.selectedLine.value };
      untracked(() => showLights(view, lights));
    }),
    effect(() => {
      const problems = isTyping.value ? [] : listing.problems.value;
      untracked(() => showProblems(view, problems));
    }),
  ];
  return () => {
    for (const cleanUp of cleanUps) cleanUp();
    clearTimeout(timer);
    listing.textActions = null;
    view.destroy();
  };
}
