import type { Workbench } from "../workbench";

/** Fetched only where pairs are allowed. Without it, the server still credits a pair. */
export default function plugin(bench: Workbench): void {
  const id = document.getElementById("trail")?.dataset.pairs;
  if (id) void import("./plugin").then((pairs) => pairs.attach(bench, id), reportError);
}
