import { Compartment, type Extension } from "@codemirror/state";
import { type EditorView, GutterMarker, gutter, keymap, ViewPlugin } from "@codemirror/view";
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
  return [place.of([]), follower];
}
