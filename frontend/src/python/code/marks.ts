/** Lines that are lit or underlined. */

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Problem } from "../../api/types";

type Lights = Record<"running" | "selected", number | null>;

const setLights = StateEffect.define<DecorationSet>();

export const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lights, { effects, changes }) =>
    effects.find((effect) => effect.is(setLights))?.value ?? lights.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function lineAt(doc: Text, number: number) {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

export function showLights(view: EditorView, lights: Lights): void {
  const { doc } = view.state;
  const marks = Object.entries(lights).flatMap(([name, line]) =>
    line === null ? [] : Decoration.line({ class: `is-${name}` }).range(lineAt(doc, line).from),
  );
  const effects: StateEffect<unknown>[] = [setLights.of(Decoration.set(marks, true))];
  if (marks[0]) effects.push(EditorView.scrollIntoView(marks[0].from));
  view.dispatch({ effects });
}

export function showProblems(view: EditorView, problems: readonly Problem[]): void {
  const diagnostics = problems.flatMap(({ line, message }): Diagnostic[] => {
    if (line === undefined) return [];
    const { from, to, text } = lineAt(view.state.doc, line);
    return [{ from: from + Math.max(0, text.search(/\S/)), to, severity: "error", message }];
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
