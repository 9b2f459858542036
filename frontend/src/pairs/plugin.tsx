/** The workbench's side of a pair: a button, and a note when it is time to swap. */

import "./pairs.css";
import { useState } from "preact/hooks";
import { Button } from "../design/controls";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { PairDialog } from "./PairDialog";
import { PairState } from "./pairing";

const TICK_MS = 15_000;
const TWO_PEOPLE =
  "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0ZM3 20a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6M17 14.5a6 6 0 0 1 4 5.5";

function PairButton({ state }: { state: PairState }) {
  const [isOpen, setOpen] = useState(false);
  const names = state.pair.value?.members.map(({ name }) => name).join(" + ");
  const label = names ?? t("Pair up");
  return (
    <>
      <Button
        look={`small pair-button ${names ? "is-paired" : ""}`}
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={TWO_PEOPLE} />
        </svg>
        <span>{label}</span>
      </Button>
      {isOpen && <PairDialog state={state} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Only a suggestion: it locks nothing, and never takes the keyboard. */
function Note({ state }: { state: PairState }) {
  const turn = state.pair.value?.isHost ? state.turn.value : null;
  const isSwap = turn && turn.number > state.answeredTurn.value;
  function dismiss(): void {
    state.hasLapsed.value = false;
    state.answeredTurn.value = turn?.number ?? 0;
  }
  return (
    <div class="pair-note" aria-live="polite">
      {(isSwap || state.hasLapsed.value) && (
        <div class="card row spread">
          <strong>
            {isSwap
              ? t("Time to swap: {name} drives now.", { name: turn.driver })
              : t("Your pair has ended. What you submit now is yours alone.")}
          </strong>
          <Button look="primary small" onClick={dismiss}>
            {t("Got it")}
          </Button>
        </div>
      )}
    </div>
  );
}

export function attach(bench: Workbench, assignmentId: string): void {
  const state = new PairState(assignmentId);
  const timer = setInterval(() => void state.tick(), TICK_MS);
  void state.tick();
  bench.slots.add("header", () => <PairButton state={state} />);
  bench.slots.add("note", () => <Note state={state} />);
  bench.onDispose(() => clearInterval(timer));
}
