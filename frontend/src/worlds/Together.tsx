import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { RequestError } from "../api/http";
import type { PublicChallenge } from "../api/types";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { Player } from "../workbench/playback/player";
import { Track } from "../workbench/playback/track";
import type { Recording } from "../workbench/viewer/recording";
import { Transport } from "../workbench/viewer/Transport";
import { Sketch, useViews, type Views } from "./Sketch";
import { VerdictMark } from "./Strip";
import type { Watching } from "./watching";
import { describeVerdict, listOrder, nameWorld } from "./words";
import { resultIn, type World } from "./worlds";

interface Lane extends Recording {
  world: World & { challenge: PublicChallenge };
}

/** One after another, since a person has one replay at a time. */
async function recordAll(bench: Workbench, signal: AbortSignal): Promise<Lane[]> {
  const program = bench.workspace.read();
  const lanes: Lane[] = [];
  for (const { challenge, ...world } of bench.worlds.all.peek()) {
    if (!challenge || signal.aborted) continue;
    lanes.push({ ...(await bench.record(program, world.number)), world: { ...world, challenge } });
  }
  return lanes;
}

function LaneView(props: { lane: Lane; clock: Player; views: Views; onPick(): void }) {
  const { lane, clock, views } = props;
  const { number, challenge } = lane.world;
  const track = useMemo(() => Track.of(lane.frames), [lane]);
  const atMs = Math.min(clock.moment.value.atMs, track.endMs);
  const moment = useMemo(() => ({ ...track.sample(atMs), playing: false }), [track, atMs]);
  const verdict = atMs === track.endMs ? resultIn(lane.result, number) : undefined;
  return (
    <button type="button" class="world-lane" onClick={props.onPick}>
      <span class="world-verdict">
        <b>{nameWorld(number)}</b>
        {verdict && <VerdictMark passed={verdict.passed} />}
        {verdict && describeVerdict(verdict)}
      </span>
      <Sketch views={views} world={number} moment={moment} refusal={verdict?.refusal} />
      <small>
        {[...listOrder(challenge), verdict?.refusal?.message].filter(Boolean).join(" · ")}
      </small>
    </button>
  );
}

function Lanes(props: { bench: Workbench; lanes: Lane[]; onPick(world: World): void }) {
  const { bench, lanes } = props;
  const views = useViews(bench.rig, bench.worlds.all.value);
  // The longest run keeps the time for them all.
  const clock = useMemo(() => {
    const endOf = ({ frames }: Lane) => frames.at(-1)?.atMs ?? 0;
    const player = new Player({}, 0);
    const [longest] = lanes.toSorted((one, other) => endOf(other) - endOf(one));
    player.add(longest?.frames ?? [], { fresh: true, animate: false });
    player.speed.value = bench.run.player.speed.peek();
    player.play();
    return player;
  }, [bench, lanes]);
  useEffect(() => () => clock.halt(), [clock]);
  return (
    <>
      <div class="world-lanes">
        {lanes.map((lane) => (
          <LaneView
            key={lane.world.number}
            {...{ lane, clock, views }}
            onPick={() => props.onPick(lane.world)}
          />
        ))}
      </div>
      <Transport player={clock} />
    </>
  );
}

/** The program as it stands, played in every open world at once. */
export function Together({ watching, onClose }: { watching: Watching; onClose(): void }) {
  const { bench } = watching;
  const dialog = useRef<HTMLDialogElement>(null);
  const [lanes, setLanes] = useState<Lane[] | string | null>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (lanes !== null) return;
    const leaving = new AbortController();
    const key = bench.workspace.key.peek();
    recordAll(bench, leaving.signal).then(
      (found) => {
        watching.learn(found.at(-1)?.result ?? null, key);
        setLanes(found);
      },
      (error: unknown) => setLanes(error instanceof RequestError ? error.message : ""),
    );
    return () => leaving.abort();
  }, [bench, watching, lanes]);
  const close = () => dialog.current?.close();
  const pick = (world: World) => {
    close();
    void watching.pick(world);
  };
  const title = t("All worlds together");
  return (
    <dialog ref={dialog} class="dialog world-together" aria-label={title} onClose={onClose}>
      <div class="row spread">
        <h2>{title}</h2>
        <button type="button" class="button small" onClick={close}>
          {t("Close")}
        </button>
      </div>
      {lanes === null && <p class="notice">{t("Loading the run…")}</p>}
      {typeof lanes === "string" && (
        <p class="notice error row spread" role="alert">
          {t("This run could not be loaded.")} {lanes}
          <button type="button" class="button small" onClick={() => setLanes(null)}>
            {t("Try again")}
          </button>
        </p>
      )}
      {Array.isArray(lanes) && <Lanes bench={bench} lanes={lanes} onPick={pick} />}
    </dialog>
  );
}
