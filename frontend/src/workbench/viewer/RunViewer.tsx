import "./RunViewer.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { RequestError } from "../../api/http";
import type { Program, PublicChallenge } from "../../api/types";
import { t } from "../../i18n";
import { loadRig } from "../../rigs";
import type { Rig } from "../../rigs/rig";
import { Player } from "../playback/player";
import { openScene, showPlayer } from "../scene";
import { IconButton } from "../ui/IconButton";
import { SpeedPicker } from "../ui/SpeedPicker";
import { Timeline } from "../ui/Timeline";
import { describeScore } from "../words";
import { ReadOnlyBlocks } from "./ReadOnlyBlocks";
import { fetchRecording, type Recording } from "./recording";

export interface RunViewerProps {
  challenge: PublicChallenge;
  program: Program;
  /** The context in which the server is asked for the recording. */
  context?: string;
  /** Frames already at hand, so that the server is not asked. */
  recording?: Recording;
  showBlocks?: boolean;
  autoplay?: boolean;
  /** Hands over the player, for instance to start several viewers together. */
  onReady?(player: Player): void;
}

interface Loaded {
  rig: Rig;
  recording: Recording;
  player: Player;
}

function Playing(props: RunViewerProps & Loaded) {
  const { challenge, program, rig, recording, player, showBlocks } = props;
  const host = useRef<HTMLDivElement>(null);
  const { result } = recording;
  const { autoplay, onReady } = useRef(props).current;
  useEffect(() => {
    if (!host.current) return;
    const scene = openScene(rig, host.current, challenge);
    const cleanUps = showPlayer(scene, player, () => result);
    if (autoplay) player.play();
    onReady?.(player);
    return () => {
      player.halt();
      for (const cleanUp of cleanUps) cleanUp();
      scene.dispose();
    };
  }, [rig, challenge, player, result, autoplay, onReady]);
  const isMoving = player.isMoving.value;
  return (
    <div class="run-viewer">
      <div class="run-viewer-panes">
        {showBlocks && <ReadOnlyBlocks {...{ rig, challenge, program, player }} />}
        <div ref={host} class="run-viewer-host" />
      </div>
      <div class="row">
        <IconButton
          icon={isMoving ? "pause" : "play"}
          label={isMoving ? t("Pause") : t("Play")}
          onClick={() => (isMoving ? player.halt() : player.play())}
        />
        <Timeline player={player} lengthMs={player.endMs.value} canScrub />
        <SpeedPicker
          speed={player.speed.value}
          onPick={(speed) => {
            player.speed.value = speed;
          }}
        />
      </div>
      <p>{result.refusal?.message ?? describeScore(result)}</p>
    </div>
  );
}

async function load({ challenge, program, context, recording }: RunViewerProps): Promise<Loaded> {
  const [rig, found] = await Promise.all([
    loadRig(challenge.rig),
    recording ?? fetchRecording(challenge, program, context ?? "practice"),
  ]);
  const player = new Player(rig.initialPose(challenge), challenge.idleCompletion);
  player.add(found.frames, { fresh: true, animate: false });
  return { rig, recording: found, player };
}

function Loading(props: RunViewerProps) {
  // The key in RunViewer replaces this component when the run changes, so the first props hold.
  const run = useRef(props).current;
  const [state, setState] = useState<Loaded | string | null>(null);
  useEffect(() => {
    if (state !== null) return;
    load(run).then(setState, (error: unknown) =>
      setState(error instanceof RequestError ? error.message : ""),
    );
  }, [run, state]);
  if (state === null) return <p class="notice">{t("Loading the run…")}</p>;
  if (typeof state !== "string") {
    return <Playing {...props} {...state} challenge={run.challenge} program={run.program} />;
  }
  return (
    <p class="notice error row spread" role="alert">
      {t("This run could not be loaded.")} {state}
      <button type="button" class="button small" onClick={() => setState(null)}>
        {t("Try again")}
      </button>
    </p>
  );
}

/** Plays one program's run in the browser, read-only. It opens on the run's end. */
export function RunViewer(props: RunViewerProps) {
  const { slug, version } = props.challenge;
  const { program, context } = props;
  const key = useMemo(
    () => JSON.stringify([slug, version, context, program]),
    [slug, version, context, program],
  );
  return <Loading key={key} {...props} />;
}
