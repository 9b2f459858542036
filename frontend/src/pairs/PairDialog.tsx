import { useEffect, useState } from "preact/hooks";
import type { Classmate } from "../api/generated/classrooms";
import { useAction } from "../api/use-failure";
import { Button, Failure, Select } from "../design/controls";
import { Modal } from "../design/Dialog";
import { t } from "../i18n";
import type { PairState } from "./pairing";

interface Props {
  state: PairState;
  onClose(): void;
}

function PartnerForm({ state, onClose, classmates }: Props & { classmates: Classmate[] }) {
  const [picked, setPicked] = useState("");
  const [secret, setSecret] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [act, failure] = useAction();
  async function confirm(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    const hasJoined = await act(() => state.add(Number(picked), secret));
    setSecret("");
    setBusy(false);
    if (hasJoined) onClose();
  }
  const choices = classmates.map(({ id, name }): [string, string] => [String(id), name]);
  return (
    <form class="stack" onSubmit={confirm}>
      <div class="field">
        <strong aria-hidden="true">{t("Who is joining?")}</strong>
        <Select
          label={t("Who is joining?")}
          value={picked}
          choices={[["", t("Pick your name")], ...choices]}
          onChange={setPicked}
        />
      </div>
      <label class="field">
        <strong>{t("Their secret, typed by them")}</strong>
        {/* Not a password field, which a shared browser would offer to remember. */}
        <input
          class="input pair-secret"
          value={secret}
          maxLength={30}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={(event) => setSecret(event.currentTarget.value)}
        />
      </label>
      <Failure text={failure} />
      <Button type="submit" look="primary" disabled={!picked || !secret.trim() || isBusy}>
        {t("Work together")}
      </Button>
    </form>
  );
}

export function PairDialog({ state, onClose }: Props) {
  const [act, failure] = useAction();
  useEffect(() => void act(() => state.read()), [state]);
  const [pairing, pair, turn] = [state.pairing.value, state.pair.value, state.turn.value];
  const title = pair ? pair.members.map(({ name }) => name).join(" + ") : t("Pair up");
  return (
    <Modal title={title} look="pair-dialog" onClose={onClose}>
      <div class="stack">
        <form method="dialog" class="row spread">
          <h2>{title}</h2>
          <Button type="submit" look="small">
            {t("Close")}
          </Button>
        </form>
        {pair?.isHost && turn && (
          <p class="notice">
            {t("{name} drives. Swap in {minutes} min.", {
              name: turn.driver,
              minutes: turn.minutesLeft,
            })}
          </p>
        )}
        {pair && !pair.isHost && (
          <p class="notice">
            {t("Your pair works at {name}'s computer. What you do here is yours alone.", {
              name: pair.members[0]?.name ?? "",
            })}
          </p>
        )}
        {pairing && (
          <p class="muted">
            {t(
              "Each of you gets the grade and a copy of the work. A pair ends at sign-out, or after {minutes} minutes.",
              { minutes: pairing.lastsMinutes },
            )}
          </p>
        )}
        {pairing && (!pair || (pair.isHost && !pair.isFull)) && (
          <PartnerForm state={state} onClose={onClose} classmates={pairing.classmates} />
        )}
        <Failure text={failure} />
        {pair && (
          <Button onClick={() => act(() => state.end().then(onClose))}>{t("End the pair")}</Button>
        )}
      </div>
    </Modal>
  );
}
