import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Entry } from "../../editor/guide-entry";

export function element(tag: string, className: string, ...children: (Node | string)[]) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function helpCard({ signature, help, example }: Entry): HTMLElement {
  const parts = [element("code", "", signature), element("p", "", help)];
  if (example !== signature) parts.push(element("pre", "", example));
  return element("div", "py-help", ...parts);
}

export function isInWords(state: EditorState, position: number): boolean {
  return /Comment|String/.test(syntaxTree(state).resolveInner(position, -1).name);
}

function entryNamed(word: string, entries: Entry[]): Entry | undefined {
  return entries.find(({ name, alsoExplains }) => name === word || alsoExplains?.includes(word));
}

export function entryAt(state: EditorState, position: number, entries: Entry[]) {
  const word = isInWords(state, position) ? null : state.wordAt(position);
  return word ? entryNamed(state.sliceDoc(word.from, word.to), entries) : undefined;
}

/** The call whose brackets are open at `position`. */
export function entryAround(state: EditorState, position: number, entries: Entry[]) {
  const before = state.sliceDoc(state.doc.lineAt(position).from, position);
  const name = before.match(/(\w+)\((?:[^()]|\([^()]*\))*$/)?.[1];
  return name ? entryNamed(name, entries) : undefined;
}

export function hoverHelp(entries: Entry[]): Extension {
  return hoverTooltip(
    ({ state }, position) => {
      const [entry, word] = [entryAt(state, position, entries), state.wordAt(position)];
      if (!entry || !word) return null;
      return { pos: word.from, end: word.to, create: () => ({ dom: helpCard(entry) }) };
    },
    { hideOnChange: true },
  );
}
