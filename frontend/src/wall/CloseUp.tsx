import "../workbench/viewer/RunViewer.css";
import "./CloseUp.css";
import { computed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Program } from "../api/types";
import { Failure } from "../design/controls";
import type { Editor } from "../editor";
import { kindsOf } from "../editor/sensors";
import { formatScore, t } from "../i18n";
import { openScene, showPlayer } from "../workbench/scene";
import { IconButton } from "../workbench/ui/IconButton";
import { Timeline } from "../workbench/ui/Timeline";
import { Printed } from "../workbench/viewer/Printed";
import { ReadOnlyText } from "../workbench/viewer/ReadOnlyText";
import { describeScore } from "../workbench/words";
import { Strip } from "../worlds/Strip";
import { listOrder } from "../worlds/words";
import { Showing, Watch } from "./watch";

// Makes projected blocks readable from the back of the room, whatever the screen's size.
const PIXELS_PER_ZOOM_STEP = 230;

function keepBlocksShown(editor: Editor, showing: Showing, fail: (on: boolean) => void) {
  const { blocks, player, challenge } = showing;
  const text = computed(() => JSON.stringify(blocks.value?.workspace ?? blocks.value?.program));
  const running = computed(() =>
    showing.result.value?.score && !showing.refusal.value && !player.isMoving.value
      ? null
      : player.moment.value.sourceBlockId,
  );
  return [
    text.subscribe(() => {
      const { workspace, program } = blocks.peek() ?? {};
      try {
        if (workspace) editor.load(workspace);
        else
          editor.loadProgram((program ?? challenge.starter ?? { nodes: [] }) as unknown as Program);
        fail(false);
      } catch {
        fail(true);
      }
    }),
    running.subscribe((id) => editor.highlight(id)),
  ];
}

/** Blockly is large, so it is fetched only when a tile is opened. */
function Blocks({ showing, isLarge }: { showing: Showing; isLarge?: boolean }) {
  const host = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    let isGone = false;
    let cleanUps: (() => void)[] = [];
    import("../editor")
      .then(({ createEditor }) => {
        if (isGone || !host.current) return;
        const editor = createEditor(host.current, {
          kinds: kindsOf(showing.rig, showing.challenge),
          allowed: showing.challenge.blocks,
          readOnly: true,
          onChange: () => {},
          onSelect: () => {},
        });
        if (isLarge) editor.zoom(host.current.clientHeight / PIXELS_PER_ZOOM_STEP);
        cleanUps = [...keepBlocksShown(editor, showing, setFailed), () => editor.dispose()];
      })
      .catch(() => setFailed(true));
    return () => {
      isGone = true;
      for (const cleanUp of cleanUps) cleanUp();
    };
  }, [showing, isLarge]);
  return (
    <section class="close-up-blocks" aria-label={t("Blocks")}>
      <div ref={host} class="run-viewer-host" />
      <Failure text={hasFailed ? t("The blocks could not be shown.") : ""} />
    </section>
  );
}

function Scene({ showing }: { showing: Showing }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return;
    const scene = openScene(showing.rig, host.current, showing.challenge);
    const cleanUps = [
      showing.worlds.watched.subscribe((challenge) => scene.showWorld(challenge)),
      ...showPlayer(scene, showing.player, () => showing.refusal.value),
    ];
    return () => {
      showing.player.halt();
      for (const cleanUp of cleanUps) cleanUp();
      scene.dispose();
    };
  }, [showing]);
  return <div ref={host} class="run-viewer-host" />;
}

function Transport({ showing }: { showing: Showing }) {
  const { player } = showing;
  const live = showing.isLive.value ? showing.live.value : null;
  const result = showing.result.value;
  const isMoving = player.isMoving.value;
  const outcome = result && (showing.refusal.value?.message ?? describeScore(result));
  return (
    <>
      <div class="row">
        {live ? (
          <span class="chip error">{live.state === "paused" ? t("Live, paused") : t("Live")}</span>
        ) : (
          <IconButton
            icon={isMoving ? "pause" : "play"}
            label={isMoving ? t("Pause") : t("Play")}
            onClick={() => (isMoving ? player.halt() : player.play())}
          />
        )}
        <Timeline
          player={player}
          lengthMs={live?.durationMs ?? player.endMs.value}
          canScrub={!live}
        />
      </div>
      <p class="close-up-outcome" role="status">
        {result?.score && t("Progress {progress}.", { progress: formatScore(result.progress) })}{" "}
        {outcome} {showing.notice.value}
      </p>
    </>
  );
}

function WorldPicker({ showing }: { showing: Showing }) {
  const verdicts = showing.result.value?.worlds ?? [];
  return (
    <Strip
      rig={showing.rig}
      worlds={showing.worlds.all.value}
      watched={showing.world.value}
      verdicts={new Map(verdicts.map((each) => [each.world, each]))}
      onPick={(world) => void showing.pick(world)}
    />
  );
}

interface Props {
  classId: number;
  tileId: number;
  isProjected?: boolean;
}

/** A student's blocks and run. It is never told whose they are. */
export function CloseUp({ classId, tileId, isProjected }: Props) {
  const [watch, setWatch] = useState<Watch | null>(null);
  useEffect(() => {
    const opened = new Watch(classId, tileId);
    setWatch(opened);
    return () => opened.live.close();
  }, [classId, tileId]);
  const status = watch?.live.status.value;
  const showing = status === "denied" ? status : (watch?.showing.value ?? "loading");
  if (!(showing instanceof Showing)) {
    const words = {
      loading: t("Connecting…"),
      nothing: t("None of this class’s assignments is open."),
      failed: t("This run could not be loaded."),
      denied: t("You can no longer see this work."),
    };
    return (
      <div>
        <p class="notice">{words[showing]}</p>
      </div>
    );
  }
  const text = showing.text.value;
  const Heading = isProjected ? "h1" : "h3";
  return (
    <div class="close-up">
      <div class="row">
        <Heading>{showing.challenge.title}</Heading>
        {showing.worlds.hasSeveral && <WorldPicker showing={showing} />}
        {listOrder(showing.worlds.watched.value).map((entry) => (
          <code key={entry}>{entry}</code>
        ))}
        {status !== "online" && (
          <span class="chip warning">{t("Connection lost. Reconnecting…")}</span>
        )}
      </div>
      <div class="run-viewer-panes">
        {text === null ? (
          <Blocks showing={showing} isLarge={isProjected} />
        ) : (
          <ReadOnlyText text={text} player={showing.player} refusal={showing.refusal.value} />
        )}
        <Scene showing={showing} />
      </div>
      <Transport showing={showing} />
      <Printed result={showing.result.value} world={showing.world.value} />
    </div>
  );
}
