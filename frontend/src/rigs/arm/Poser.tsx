import { useEffect, useId, useState } from "preact/hooks";
import { Button } from "../../design/controls";
import { t } from "../../i18n";
import type { PoserProps } from "../rig";
import { jointName } from "./blocks";
import { armPoints, describePoint } from "./kinematics";
import { asAllowedNodes, changes, type Move, moveAdvice, shownAngle, withMove } from "./posing";
import { armWorld, JOINT_COLOURS } from "./world";
import "./Poser.css";

interface RowProps {
  move: Move;
  /** Where the ghost's joint is. */
  angle: number;
  /** The place of this joint's block among those to be added; 0 if it has none. */
  turn: number;
  colour?: string;
  adviceId: string;
  onMove(move: Move): void;
}

function Row({ move, angle, turn, colour, adviceId, onMove }: RowProps) {
  const { joint, text } = move;
  const sliderId = useId();
  const isWrong = moveAdvice(move) !== null;
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
    onMove({ joint, text: currentTarget.value });
  return (
    <div class="arm-poser-row" style={{ "--joint": colour }}>
      <span class="arm-poser-turn" aria-hidden="true">
        {turn || ""}
      </span>
      <label for={sliderId}>{jointName(joint)}</label>
      <input
        id={sliderId}
        type="range"
        min={joint.minDeg}
        max={joint.maxDeg}
        value={angle}
        aria-valuetext={`${shownAngle(angle)}°`}
        onInput={onInput}
      />
      <input
        class="input"
        type="text"
        autocomplete="off"
        value={text}
        aria-label={t("{joint} in degrees", { joint: jointName(joint) })}
        aria-invalid={isWrong}
        aria-describedby={isWrong ? adviceId : undefined}
        onInput={onInput}
      />
    </div>
  );
}

export function Poser({ challenge, from, onGhost, onAdd }: PoserProps) {
  const world = armWorld(challenge);
  const [moves, setMoves] = useState<Move[]>([]);
  const adviceId = useId();
  const changed = changes(moves, from);
  const ghost = { ...from, ...Object.fromEntries(changed) };
  const advice = moves.map(moveAdvice).find(Boolean);
  const canAdd = changed.length > 0 && !advice;

  useEffect(() => onGhost(ghost), [JSON.stringify(ghost)]);
  useEffect(() => () => onGhost(null), []);

  const add = () => {
    if (!canAdd) return;
    onAdd(asAllowedNodes(challenge, moves, from));
    setMoves([]);
  };

  return (
    <div class="arm-poser">
      {world.joints.map((joint, at) => {
        const angle = ghost[joint.id] ?? joint.initialDeg;
        const move = moves.find((each) => each.joint.id === joint.id);
        return (
          <Row
            key={joint.id}
            move={move ?? { joint, text: String(shownAngle(angle)) }}
            angle={angle}
            turn={changed.findIndex(([id]) => id === joint.id) + 1}
            colour={JOINT_COLOURS[at]}
            adviceId={adviceId}
            onMove={(next) => setMoves((before) => withMove(before, next))}
          />
        );
      })}
      <p class="arm-poser-tip">
        <b>{t("Tip")}</b> {describePoint(armPoints(world, ghost).tip)}
      </p>
      <p id={adviceId} class={advice ? "errorlist" : "muted"} aria-live="polite">
        {advice ?? t("Slide to pose the see-through arm.")}
      </p>
      <div class="row">
        <Button look="primary small" aria-disabled={!canAdd} onClick={add}>
          {t("Add as blocks")}
        </Button>
        <Button look="small" aria-disabled={moves.length === 0} onClick={() => setMoves([])}>
          {t("Put back")}
        </Button>
      </div>
    </div>
  );
}
