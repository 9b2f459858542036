import "./SceneTools.css";
import { t } from "../../i18n";
import { Slot } from "../slots";
import type { Workbench } from "../workbench";
import { Icon } from "./Icon";
import { IconButton } from "./IconButton";
import { Timeline } from "./Timeline";

function SceneTools({ bench: { showsTarget, scene, panes, setup } }: { bench: Workbench }) {
  const isFullScreen = panes.isFullScreen.value;
  return (
    <div class="wb-scene-tools">
      {!setup.challenge.freePlay && (
        <button
          type="button"
          class="button small"
          aria-pressed={showsTarget.value}
          onClick={() => {
            showsTarget.value = !showsTarget.value;
          }}
        >
          <Icon name="eye" />
          {t("Show the goal")}
        </button>
      )}
      <IconButton icon="frame" label={t("Put the camera back")} onClick={() => scene.resetView()} />
      <IconButton
        icon={isFullScreen ? "shrink" : "grow"}
        label={isFullScreen ? t("Leave full screen") : t("Full screen")}
        onClick={() => panes.setFullScreen(!isFullScreen)}
      />
    </div>
  );
}

function RunState({ bench: { run } }: { bench: Workbench }) {
  const [tone, text] = {
    idle: ["", t("Ready")],
    running: ["", t("Running")],
    paused: ["warning", t("Paused")],
    completed: ["success", t("Finished")],
    stopped: ["warning", t("Stopped")],
    error: ["error", t("Refused")],
  }[run.state.value];
  return <span class={`chip wb-state ${tone}`}>{text}</span>;
}

export function SceneFoot({ bench }: { bench: Workbench }) {
  const { run, rig, worlds } = bench;
  const isFinished = run.isFinished.value;
  const lengthMs = isFinished ? run.player.endMs.value : run.durationMs.value;
  return (
    <div class="wb-scene-foot">
      <SceneTools bench={bench} />
      <div class="wb-scene-time">
        <RunState bench={bench} />
        {bench.slots.has("timeline") ? (
          <Slot slots={bench.slots} name="timeline" />
        ) : (
          <Timeline player={run.player} lengthMs={lengthMs} canScrub={isFinished && lengthMs > 0} />
        )}
      </div>
      <div class="wb-legend">
        <rig.Legend challenge={worlds.watched.value} />
      </div>
    </div>
  );
}
