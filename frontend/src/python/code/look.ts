import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, tooltips } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { t } from "../../i18n";

// The page's own colours, which follow light and dark.
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--py-keyword)", fontWeight: "700" },
  { tag: [tags.function(tags.variableName), tags.propertyName], color: "var(--py-call)" },
  { tag: tags.number, color: "var(--py-number)" },
  { tag: tags.string, color: "var(--py-text)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

const THEME = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--ink)", outline: "none" },
  ".cm-gutters": { border: "0", background: "var(--sunken)", color: "var(--ink-soft)" },
  ".cm-placeholder": { color: "var(--ink-soft)" },
  ".cm-line.is-selected": { background: "var(--warn-wash)", boxShadow: "inset 3px 0 var(--gold)" },
  ".cm-line.is-running": { background: "var(--py-running)", boxShadow: "inset 3px 0 var(--gold)" },
  ".cm-lintRange-error": {
    background: "var(--bad-wash)",
    textDecoration: "underline wavy var(--bad)",
    textDecorationSkipInk: "none",
  },
  ".cm-panels": { zIndex: "1", border: "0", background: "none", color: "inherit" },
  ".cm-tooltip": {
    maxWidth: "min(24rem, 90vw)",
    border: "1px solid var(--line-strong)",
    borderRadius: "6px",
    background: "var(--surface)",
    boxShadow: "var(--shadow)",
    color: "var(--ink)",
    fontSize: "0.875rem",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.3em 0.5em" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--primary)",
    color: "var(--on-primary)",
  },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
});

/** Long lines scroll: a wrapped one would look as if it were not indented. */
export function look(host: HTMLElement): Extension {
  return [
    THEME,
    syntaxHighlighting(COLOURS),
    // The panel clips what overflows it.
    tooltips({ parent: host.closest<HTMLElement>(".wb-frame") ?? host }),
    EditorView.contentAttributes.of({ "aria-label": t("Your program in Python"), tabindex: "0" }),
    EditorState.phrases.of({
      Completions: t("Suggestions"),
      "Selection deleted": t("Selection deleted"),
    }),
  ];
}
