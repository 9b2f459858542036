import "./trail.css";
import type { Workbench } from "../workbench";
import { Mark } from "./Mark";

/** Shows a submission's mark, and keeps the strip above the workbench true after each score. */
export default function plugin(bench: Workbench): void {
  const trail = document.getElementById("trail");
  const source = trail?.dataset.source;
  if (!trail || !source) return;
  bench.slots.add("verdict", () => <Mark bench={bench} />);
  let asked = 0;
  const refresh = async () => {
    const turn = ++asked;
    try {
      const response = await fetch(source, { redirect: "error" });
      const html = await response.text();
      // A Wi-Fi sign-in page also answers 200.
      const isOurs = response.ok && html.includes('class="trail-title"');
      if (isOurs && turn === asked) trail.innerHTML = html;
    } catch {
      // The score itself is on the screen, and the next one asks again.
    }
  };
  bench.onDispose(
    bench.submissions?.latest.subscribe((latest) => {
      if (latest?.status === "scored") void refresh();
    }) ?? (() => {}),
  );
}
