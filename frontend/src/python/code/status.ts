import type { Extension } from "@codemirror/state";
import { EditorView, type Panel, showPanel } from "@codemirror/view";
import { effect, type ReadonlySignal } from "@preact/signals";
import type { Entry } from "../../editor/guide-entry";
import { t } from "../../i18n";
import { MAX_PYTHON_KB } from "../limit";
import type { Listing } from "../listing";
import { element, entryAround, entryAt } from "./help";

interface Sources {
  listing: Listing;
  entries: Entry[];
  isTyping: ReadonlySignal<boolean>;
  isTooLong: ReadonlySignal<boolean>;
}

const HELP_ID = "py-cursor-help";

function troubleIn({ listing, isTyping, isTooLong }: Sources): string {
  if (isTooLong.value) {
    return t("That does not fit: a program can be {limit} KB at most.", { limit: MAX_PYTHON_KB });
  }
  const [problem] = isTyping.value ? [] : listing.problems.value;
  if (!problem?.line) return problem?.message ?? "";
  return `${t("Line {number}:", { number: problem.line })} ${problem.message}`;
}

function helpIn({ state }: EditorView, entries: Entry[]): (Node | string)[] {
  const { head } = state.selection.main;
  const entry = head > 0 && (entryAt(state, head, entries) ?? entryAround(state, head, entries));
  if (entry) return [element("code", "", entry.signature), " ", entry.help];
  const keys = t("Tab indents. Esc, then Tab, leaves the editor. Ctrl+Enter runs.");
  return [element("span", "py-keys", keys)];
}

/** The first mistake, and help for the word at the cursor: a keyboard or a finger cannot hover. */
export function statusLine(sources: Sources): Extension {
  const panel = (view: EditorView): Panel => {
    const trouble = Object.assign(element("p", "py-trouble"), { role: "status" });
    const help = Object.assign(element("p", "py-cursor-help"), { id: HELP_ID, role: "status" });
    const showHelp = (): void => {
      const next = element("p", "", ...helpIn(view, sources.entries));
      if (next.textContent !== help.textContent) help.replaceChildren(...next.childNodes);
    };
    showHelp();
    return {
      dom: element("div", "py-status", trouble, help),
      update: showHelp,
      destroy: effect(() => {
        const words = troubleIn(sources);
        if (words !== trouble.textContent) trouble.textContent = words;
      }),
    };
  };
  return [showPanel.of(panel), EditorView.contentAttributes.of({ "aria-describedby": HELP_ID })];
}
