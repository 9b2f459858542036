import { render } from "preact";
import { Beach, CannotWalk } from "./Beach";
import { readDesign } from "./design";
import "./beach.css";

/** Walks the design in the page's fragment. It needs no server. */
export function mountBeach(root: HTMLElement, labUrl: string): void {
  let shown: string | null = null;
  const show = () => {
    const fragment = location.hash;
    // The skip link changes the fragment too, and must not swap the design.
    if (shown !== null && document.getElementById(fragment.slice(1))) {
      history.replaceState(null, "", shown || location.pathname + location.search);
      return;
    }
    if (fragment === shown) return;
    shown = fragment;
    const design = readDesign(fragment);
    const labLink = labUrl + fragment;
    render(
      "problem" in design ? (
        <CannotWalk problem={design.problem} labLink={labLink} />
      ) : (
        <Beach key={fragment} design={design} labLink={labLink} />
      ),
      root,
    );
  };
  show();
  addEventListener("hashchange", show);
}
