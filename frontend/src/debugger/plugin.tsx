import "./debugger.css";
import { computed } from "@preact/signals";
import type { TraceMessage } from "../api/types";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { Icon } from "../workbench/ui/Icon";
import { Breakpoints } from "./breakpoints";
import { StepLine } from "./StepLine";
import { sensorNamer } from "./sensor-names";
import { Stepping } from "./stepping";
import { Console, Monitor, Sensors } from "./Values";
import { watch } from "./watched";

/** Works on the selected block, or the line that the cursor was last on. */
function BreakpointButton({ bench, breakpoints }: { bench: Workbench; breakpoints: Breakpoints }) {
  const id = bench.selectedBlockId.value;
  return (
    <button
      type="button"
      class="button small debug-breakpoint"
      aria-label={t("Breakpoint")}
      title={
        id
          ? `${t("Make Run pause before this block or line")} (F9)`
          : t("Pick a block or a line first. Run can then pause before it.")
      }
      aria-disabled={id === null}
      aria-pressed={id !== null && breakpoints.ids.value.includes(id)}
      onClick={() => id !== null && breakpoints.toggleBlock(id)}
    >
      <Icon name="dot" />
      <span>{t("Breakpoint")}</span>
    </button>
  );
}

/** For a challenge that opens more of the language than commands and repeats. */
export default function plugin(bench: Workbench): void {
  const { run, listing, editor, workspace, slots, scene } = bench;
  const breakpoints = new Breakpoints(listing);
  const stepping = new Stepping(run, breakpoints);
  const watched = watch(stepping, sensorNamer(bench));
  const parts = { bench, stepping, watched };
  bench.stepper.value = stepping;
  listing.onToggleBreakpoint = (line) => breakpoints.toggleLine(line);
  editor.onToggleBreakpoint = (id) => breakpoints.toggleBlock(id);
  bench.onDispose(
    bench.onMessage<TraceMessage>("trace", (message) => stepping.take(message)),
    computed(() => run.result.value !== null).subscribe((hasEnded) => hasEnded && stepping.ended()),
    workspace.program.subscribe((program) => breakpoints.edited("python" in program)),
    breakpoints.keepInStep(),
    breakpoints.ids.subscribe((ids) => {
      editor.showBreakpoints(ids);
      stepping.stopsChanged();
    }),
    watched.readings.subscribe((readings) => scene.showReadings(readings)),
  );
  slots.add("tools", () => <BreakpointButton bench={bench} breakpoints={breakpoints} />);
  slots.add("timeline", () => <StepLine {...parts} />);
  // A narrow screen has one panel in sight and no room over it, so each gets a row of values.
  const { isNarrow } = bench.panes;
  const monitorIf = (isShown: () => boolean) => () => (isShown() ? <Monitor {...parts} /> : null);
  slots.add(
    "corner",
    monitorIf(() => !isNarrow.value),
  );
  slots.add(
    "timeline",
    monitorIf(() => isNarrow.value),
  );
  slots.add(
    "monitor",
    monitorIf(() => isNarrow.value && run.state.value === "paused"),
  );
  slots.add("sensors", () => <Sensors {...parts} />);
  if (bench.setup.challenge.blocks.includes("print"))
    slots.add("console", () => <Console {...parts} />);
}
