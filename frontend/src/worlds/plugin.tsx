import "./plugin.css";
import { useSignal } from "@preact/signals";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { Strip } from "./Strip";
import { Lacks, Summary } from "./Summary";
import { Together } from "./Together";
import { Watching } from "./watching";
import { listOrder, nameWorld } from "./words";

function WorldPicker({ watching }: { watching: Watching }) {
  const { rig, worlds, run, isUsable } = watching.bench;
  const showsAll = useSignal(false);
  const showAll = () => {
    if (run.state.peek() === "running") watching.bench.send({ type: "pause" });
    showsAll.value = true;
  };
  return (
    <Strip
      rig={rig}
      worlds={worlds.all.value}
      watched={worlds.number.value}
      verdicts={watching.verdicts.value}
      openable={watching.openable.value}
      onPick={(world) => void watching.pick(world)}
    >
      {worlds.all.value.filter(({ challenge }) => challenge).length > 1 && (
        <button type="button" class="button small" aria-haspopup="dialog" onClick={showAll}>
          {t("Watch all")}
        </button>
      )}
      {/* A teacher's pause cannot cover a dialog, so it takes this one away. */}
      {showsAll.value && isUsable.value && (
        <Together
          watching={watching}
          onClose={() => {
            showsAll.value = false;
          }}
        />
      )}
    </Strip>
  );
}

function Notes({ watching }: { watching: Watching }) {
  const { worlds } = watching.bench;
  const order = listOrder(worlds.watched.value);
  return (
    <div class="world-notes">
      {(order.length > 0 || worlds.hasSeveral) && (
        <p class="world-order">
          {worlds.hasSeveral && <b>{nameWorld(worlds.number.value)}</b>}
          {order.length > 0 && <span>{t("Order")}</span>}
          {order.map((entry) => (
            <code key={entry}>{entry}</code>
          ))}
        </p>
      )}
      <div role="status">
        {watching.notice.value && <p class="notice">{watching.notice.value}</p>}
      </div>
    </div>
  );
}

/** For a challenge with several worlds, an order, or concepts that it requires. */
export default function plugin(bench: Workbench): void {
  const watching = new Watching(bench);
  const { slots, panes } = bench;
  bench.onDispose(...watching.start());
  // Beside the scene it takes none of the scene's room, but there it is not always in sight.
  const isOnScene = () => panes.isNarrow.value || panes.isFullScreen.value;
  if (bench.worlds.hasSeveral) {
    slots.add("scene", () => (isOnScene() ? <WorldPicker watching={watching} /> : null));
    slots.add("worlds", () => (isOnScene() ? null : <WorldPicker watching={watching} />));
  }
  slots.add("corner", () => <Notes watching={watching} />);
  slots.add("verdict", () => <Summary watching={watching} />);
  slots.add("verdict", () => <Lacks bench={bench} />);
}
