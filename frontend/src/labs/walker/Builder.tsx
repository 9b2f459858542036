import { useState } from "preact/hooks";
import { Button, Select } from "../../design/controls";
import { singleClick } from "../../design/single-click";
import { t } from "../../i18n";
import { LinkageError, pinIds } from "../../rigs/walker/linkage";
import { addBar, addFixedPin, addPin, type Posed, removePin, withOtherSide } from "./edits";
import { BarLengths, FrameOffsets } from "./Lengths";
import type { Lab } from "./lab";

interface PinChoiceProps {
  label: string;
  pins: string[];
  value: string;
  onChange(pin: string): void;
}

function PinChoice({ pins, ...props }: PinChoiceProps) {
  return (
    <label class="ll-choice">
      <span>{props.label}</span>
      <Select {...props} choices={pins.map((pin) => [pin, pin])} />
    </label>
  );
}

/** A choice that falls back when its pin is removed. */
function usePin(pins: string[], fallback: string | undefined): [string, (pin: string) => void] {
  const [chosen, choose] = useState("");
  return [pins.includes(chosen) ? chosen : (fallback ?? ""), choose];
}

function AddParts({ lab }: { lab: Lab }) {
  const [linkage, original] = [lab.linkage.value, lab.original.value];
  const pins = pinIds(linkage).sort();
  const [from, setFrom] = usePin(pins, pins[0]);
  const [to, setTo] = usePin(pins, pins[1]);
  const [refusal, setRefusal] = useState({ text: "", linkage });
  const adder = (label: string, edit: (leg: Posed) => Posed) => {
    function add(): void {
      try {
        lab.rebuild(edit);
      } catch (error) {
        if (!(error instanceof LinkageError)) throw error;
        setRefusal({ text: error.message, linkage });
      }
    }
    return (
      <Button look="small" onClick={singleClick(add)}>
        {label}
      </Button>
    );
  };
  return (
    <section>
      <h2>{t("Add a part")}</h2>
      <div class="row">
        <PinChoice label={t("From pin")} pins={pins} value={from} onChange={setFrom} />
        <PinChoice label={t("To pin")} pins={pins} value={to} onChange={setTo} />
      </div>
      <div class="row">
        {adder(t("Add a bar"), (leg) => addBar(leg, from, to, original))}
        {adder(t("Add a pin on two bars"), (leg) => addPin(leg, from, to, original))}
        {adder(t("Add a fixed pin"), addFixedPin)}
      </div>
      <p class="errorlist" role="alert">
        {refusal.linkage === linkage && refusal.text}
      </p>
    </section>
  );
}

function Pins({ lab }: { lab: Lab }) {
  const linkage = lab.linkage.value;
  const pins = pinIds(linkage).sort();
  const [pin, setPin] = usePin(pins, linkage.foot);
  return (
    <section>
      <h2>{t("Pins")}</h2>
      <div class="row">
        <PinChoice
          label={t("The foot")}
          pins={pins}
          value={linkage.foot}
          onChange={(foot) => lab.adjust({ ...linkage, foot })}
        />
        <PinChoice label={t("Change pin")} pins={pins} value={pin} onChange={setPin} />
      </div>
      <div class="row">
        <Button
          look="small"
          disabled={!linkage.free.some(({ id }) => id === pin)}
          onClick={() => lab.adjust(withOtherSide(linkage, pin))}
        >
          {t("Bend {pin} the other way", { pin })}
        </Button>
        <Button
          look="small danger"
          disabled={linkage.crank.pins.includes(pin)}
          onClick={singleClick(() => lab.rebuild((leg) => removePin(leg, pin)))}
        >
          {t("Remove pin {pin}", { pin })}
        </Button>
      </div>
    </section>
  );
}

export function Builder({ lab }: { lab: Lab }) {
  return (
    <section class="card ll-panel ll-builder" aria-label={t("Parts")} tabIndex={-1}>
      <section>
        <h2>{t("Bar lengths")}</h2>
        <BarLengths lab={lab} />
      </section>
      <AddParts lab={lab} />
      <section>
        <h2>{t("Where the fixed pins are")}</h2>
        <FrameOffsets lab={lab} />
      </section>
      <Pins lab={lab} />
    </section>
  );
}
