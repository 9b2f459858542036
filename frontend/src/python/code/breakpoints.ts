import { Compartment, type Extension, Transaction } from "@codemirror/state";
import {
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Listing } from "../listing";

class Dot extends GutterMarker {
  override elementClass = "py-breakpoint";
}

function gutterWith(lines: readonly number[], listing: Listing): Extension {
  const dot = new Dot();
  const toggleAt = (view: EditorView, position: number): boolean => {
    listing.onToggleBreakpoint(view.state.doc.lineAt(position).number);
    return true;
  };
  return [
    gutter({
      class: "py-breakpoints",
      renderEmptyElements: true,
      lineMarker: (view, { from }) =>
        lines.includes(view.state.doc.lineAt(from).number) ? dot : null,
      domEventHandlers: { mousedown: (view, { from }) => toggleAt(view, from) },
    }),
    keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  ];
}

/** A dot stays with its line while the student types, and goes when that line does. */
function move({ changes, startState, state, transactions }: ViewUpdate, listing: Listing): void {
  const lines = listing.breakpointLines.peek();
  const isTyped = transactions.some(
    (one) => one.docChanged && one.annotation(Transaction.userEvent),
  );
  if (!isTyped || !lines?.length) return;
  const moved = lines.flatMap((line) => {
    if (line > startState.doc.lines) return [];
    const { from, to } = startState.doc.line(line);
    const start = changes.mapPos(from, 1);
    return start < changes.mapPos(to, -1) ? [state.doc.lineAt(start).number] : [];
  });
  listing.breakpointLines.value = [...new Set(moved)];
}

/** Draws `listing.breakpointLines`. */
export function breakpointGutter(listing: Listing): Extension {
  const place = new Compartment();
  const follower = ViewPlugin.define((view) => ({
    destroy: listing.breakpointLines.subscribe((lines) =>
      // A plugin may not dispatch while the view is being made.
      queueMicrotask(() =>
        view.dispatch({ effects: place.reconfigure(lines ? gutterWith(lines, listing) : []) }),
      ),
    ),
  }));
  return [place.of([]), follower, EditorView.updateListener.of((update) => move(update, listing))];
}
