import { render } from "preact";
import { keep, restoreLab } from "./keeping";
import { LabPage } from "./LabPage";

export interface WalkerLabOptions {
  /** The beach's address, without a fragment. With none, the lab offers no beach. */
  beachUrl?: string;
}

/** Needs no server. Returns a function that takes the lab away again. */
export function mountWalkerLab(root: HTMLElement, { beachUrl }: WalkerLabOptions = {}): () => void {
  const lab = restoreLab();
  lab.isRunning.value = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const stopKeeping = keep(lab);
  root.replaceChildren();
  render(<LabPage lab={lab} beachUrl={beachUrl} />, root);
  return () => {
    stopKeeping();
    render(null, root);
  };
}
