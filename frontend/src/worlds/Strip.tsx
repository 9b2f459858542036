import "./Strip.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { WorldResult } from "../api/types";
import { t } from "../i18n";
import type { Rig } from "../rigs/rig";
import { Sketch, useViews, type Views } from "./Sketch";
import { describeVerdict, listOrder, nameWorld } from "./words";
import type { World } from "./worlds";

export interface Verdict extends WorldResult {
  /** Of a program that has since been changed. */
  isOld?: boolean;
}

interface Props {
  rig: Rig;
  worlds: readonly World[];
  watched: number;
  verdicts: ReadonlyMap<number, Verdict>;
  /** The locked world that a press would open. */
  openable?: number;
  /** Called for a locked world too. */
  onPick(world: World): void;
  children?: ComponentChildren;
}

function Lock({ isOpen }: { isOpen: boolean }) {
  return (
    <svg class="world-lock" viewBox="0 0 24 24" aria-hidden="true">
      <path d={`M5 11h14v10H5ZM12 15v2M8 11V7a4 4 0 0 1 8 ${isOpen ? "-1" : "0v4"}`} />
    </svg>
  );
}

export function VerdictMark({ passed }: { passed: boolean }) {
  return (
    <svg class="world-mark" data-passed={passed} viewBox="0 0 24 24" aria-hidden="true">
      <path d={passed ? "m6.5 12.5 4 4 7-8.5" : "m8 8 8 8m0-8-8 8"} />
    </svg>
  );
}

function Tile(props: Props & { world: World; views: Views }) {
  const { rig, world, views, verdicts, openable } = props;
  const { number, challenge, isHidden } = world;
  const verdict = verdicts.get(number);
  const order = listOrder(challenge);
  const start = useMemo(
    () => challenge && { pose: rig.initialPose(challenge), events: [], playing: false },
    [rig, challenge],
  );
  const isOpenable = !challenge && openable === number;
  const label = [
    nameWorld(number),
    ...order,
    isHidden && t("hidden"),
    verdict && describeVerdict(verdict),
    verdict?.isOld && t("out of date"),
    isOpenable && t("press to open it"),
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      type="button"
      class="world-tile"
      data-old={verdict?.isOld}
      data-openable={isOpenable}
      aria-label={label}
      title={label}
      aria-pressed={props.watched === number}
      onClick={() => props.onPick(world)}
    >
      {start ? (
        <Sketch views={views} world={number} moment={start} isSmall />
      ) : (
        <Lock isOpen={isOpenable} />
      )}
      <b>{number + 1}</b> {order.length > 0 && <small>{order.join(", ")}</small>}
      {verdict && <VerdictMark passed={verdict.passed} />}
    </button>
  );
}

export function Strip(props: Props) {
  const views = useViews(props.rig, props.worlds);
  return (
    <div class="world-strip">
      <fieldset aria-label={t("Worlds")}>
        {props.worlds.map((world) => (
          <Tile key={world.number} {...props} world={world} views={views} />
        ))}
      </fieldset>
      {props.children}
    </div>
  );
}
