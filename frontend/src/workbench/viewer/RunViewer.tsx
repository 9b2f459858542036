import "./RunViewer.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { RequestError } from "../../api/http";
import type { AnyProgram, PublicChallenge, WorldResult } from "../../api/types";
import { t } from "../../i18n";
import { loadRig } from "../../rigs";
import type { Rig } from "../../rigs/rig";
import { Strip } from "../../worlds/Strip";
import { Player } from "../playback/player";
import { openScene, showPlayer } from "../scene";
import { Printed } from "./Printed";
import { ReadOnlyBlocks } from "./ReadOnlyBlocks";
import { ReadOnlyText } from "./ReadOnlyText";
import { fetchRecording, type Recording } from "./recording";
import { Transport } from "./Transport";
import { Viewing } from "./viewing";

export interface RunViewerProps {
  challenge: PublicChallenge;
  program: AnyProgram;
  /** The context in which the server is asked for the recording. */
  context?: string;
  /** Frames already at hand, so that the server is not asked. */
  recording?: Recording;
  /** From the stored score, which knows the hidden worlds too. */
  verdicts?: WorldResult[];
  showBlocks?: boolean;
  /** It comes with the blocks unless it is said otherwise. */
  showPrinted?: boolean;
  autoplay?: boolean;
  /** Hands over the player, for instance to start several viewers together. */
  onReady?(player: Player): void;
}

interface Loaded {
  rig: Rig;
  viewing: Viewing;
}

function Playing(props: RunViewerProps & Loaded) {
  const { challenge, program, rig, viewing, showBlocks, showPrinted = showBlocks } = props;
  const { player, worlds } = viewing;
  const host = useRef<HTMLDivElement>(null);
  const { autoplay, onReady } = useRef(props).current;
  useEffect(() => {
    if (!host.current) return;
    const scene = openScene(rig, host.current, challenge);
    const cleanUps = [
      worlds.watched.subscribe((watched) => scene.showWorld(watched)),
      ...showPlayer(scene, player, () => viewing.refusal.value),
    ];
    if (autoplay) player.play();
    onReady?.(player);
    return () => {
      player.halt();
      for (const cleanUp of cleanUps) cleanUp();
      scene.dispose();
    };
  }, [rig, challenge, player, worlds, viewing, autoplay, onReady]);
  return (
    <div class="run-viewer">
      {worlds.hasSeveral && (
        <Strip
          rig={rig}
          worlds={worlds.all.value}
          watched={worlds.number.value}
          verdicts={viewing.verdicts.value}
          onPick={(world) => void viewing.pick(world)}
        />
      )}
      <div class="run-viewer-panes">
        {showBlocks &&
          ("python" in program ? (
            <ReadOnlyText text={program.python} player={player} refusal={viewing.refusal.value} />
          ) : (
            <ReadOnlyBlocks {...{ rig, challenge, program, player }} />
          ))}
        <div ref={host} class="run-viewer-host" />
      </div>
      <Transport player={player} />
      <p role="status">{viewing.words.value}</p>
      {showPrinted && <Printed result={viewing.result.value} world={worlds.number.value} />}
    </div>
  );
}

async function load(props: RunViewerProps): Promise<Loaded> {
  const { challenge, program, context = "practice", recording, verdicts } = props;
  const record = (world: number) => fetchRecording(challenge, program, context, world);
  const [rig, found] = await Promise.all([loadRig(challenge.rig), recording ?? record(0)]);
  const player = new Player(rig.initialPose(challenge), challenge.idleCompletion);
  return { rig, viewing: new Viewing(challenge, player, found, record, verdicts) };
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
