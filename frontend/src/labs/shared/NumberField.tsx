import { useId, useState } from "preact/hooks";
import { clamp, plainNumber, type Range, readNumber } from "./numbers";
import "./number-field.css";

interface Props {
  label: string;
  value: number;
  range: Range;
  /** What the up and down keys add. */
  step?: number;
  /** Called with good values only. */
  onChange: (value: number) => void;
}

/** A text box, since a browser's own number box refuses one decimal mark or the other. */
export function NumberField({ label, value, range, step = 1, onChange }: Props) {
  const id = useId();
  // What was typed stays until the value is changed from elsewhere.
  const [typed, setTyped] = useState<{ text: string; value: number } | null>(null);
  if (typed && typed.value !== value) setTyped(null);
  const text = typed?.value === value ? typed.text : plainNumber(value);
  const reading = readNumber(text, range);
  const problem = "problem" in reading ? reading.problem : "";

  function enter(entered: string): void {
    const read = readNumber(entered, range);
    setTyped({ text: entered, value: "value" in read ? read.value : value });
    if ("value" in read) onChange(read.value);
  }

  function stepByKey(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const next = value + (event.key === "ArrowUp" ? step : -step);
    enter(plainNumber(clamp(next, range.min, range.max)));
  }

  return (
    <div class="field number-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode="decimal"
        autocomplete="off"
        maxLength={20}
        value={text}
        aria-invalid={problem !== ""}
        aria-describedby={`${id}-problem`}
        onInput={(event) => enter(event.currentTarget.value)}
        onKeyDown={stepByKey}
      />
      <p id={`${id}-problem`} class="errorlist" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
