import "./trail.css";
import type { Workbench } from "../workbench";
import { ExamClock } from "./exam-clock";
import { Mark } from "./Mark";

/** Shows a submission's mark, and keeps the strip above the workbench true after each score. */
export default function plugin(bench: Workbench): void {
  const trail = document.getElementById("trail");
  const source = trail?.dataset.source;
  if (!trail || !source) return;
  bench.slots.add("verdict", () => <Mark bench={bench} />);
  let asked = 0;
  let drawn = "";
  const show = (html: string) => {
    // A test asks every few seconds, which must not take the focus from a link in the strip.
    const withoutTime = html.replace(/data-left-ms="\d+"/, "");
    if (withoutTime !== drawn) trail.innerHTML = html;
    drawn = withoutTime;
    clock?.read(new DOMParser().parseFromString(html, "text/html"));
  };
  const refresh = async () => {
    const turn = ++asked;
    try {
      const response = await fetch(source, { redirect: "error" });
      const html = await response.text();
      // A Wi-Fi sign-in page also answers 200.
      const isOurs = response.ok && html.includes('class="trail-title"');
      if (isOurs && turn === asked) show(html);
    } catch {
      // The score itself is on the screen, and the next one asks again.
    }
  };
  const clock = trail.querySelector("[data-exam=on]") && new ExamClock(bench, trail, refresh);
  bench.onDispose(
    bench.submissions?.latest.subscribe((latest) => {
      if (latest && ["queued", "scored", "rejected"].includes(latest.status)) void refresh();
    }) ?? (() => {}),
  );
}
