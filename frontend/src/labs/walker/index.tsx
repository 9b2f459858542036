import { render } from "preact";
import { keep, restoreLab } from "./keeping";
import { LabPage } from "./LabPage";

/** Needs no server. `beachUrl` has no fragment; without it, the lab offers no beach. */
export function mountWalkerLab(root: HTMLElement, beachUrl?: string): void {
  const lab = restoreLab();
  lab.isRunning.value = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  keep(lab);
  root.replaceChildren();
  render(<LabPage lab={lab} beachUrl={beachUrl} />, root);
}
