import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../design/controls";
import { t } from "../i18n";
import { clamp, type Range } from "./ranges";
import { plainNumber, readNumber } from "./reading";
import "./number-field.css";

export interface NumberFieldProps {
  label: string;
  value: number;
  range: Range;
  /** What the up and down keys add. */
  step?: number;
  isWhole?: boolean;
  /** Reports only on Enter or on leaving, for a value that moves others when it changes. */
  waits?: boolean;
  /** For a table, whose headings say what the number is. */
  hidesLabel?: boolean;
  class?: string;
  /** Called with good values only. */
  onChange: (value: number) => void;
}

/** A text box, since a browser's own number box drops one decimal mark or the other. */
export function NumberField(props: NumberFieldProps) {
  const { label, value, range, step = 1, isWhole, waits, hidesLabel, onChange } = props;
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  // What was typed stays until the value is changed from elsewhere.
  const [held, setTyped] = useState<{ text: string; value: number; isDone: boolean } | null>(null);
  const typed = held?.value === value ? held : null;
  if (held && !typed) setTyped(null);
  // A refused 600 goes back to this, not to the 60 that was typed on the way.
  const settled = useRef(value);
  if (!typed) settled.current = value;
  const reading = typed && (typed.isDone || !waits) && readNumber(typed.text, range, isWhole);
  const refusal = reading && "problem" in reading ? reading : null;

  function enter(text: string, isDone: boolean): void {
    const read = readNumber(text, range, isWhole);
    const next = "value" in read && (isDone || !waits) ? read.value : settled.current;
    if (isDone) settled.current = next;
    setTyped({ text, value: next, isDone });
    if (next !== value) onChange(next);
  }

  function finish(): void {
    if (typed && !typed.isDone) enter(typed.text, true);
  }

  function settleIfReplaced({ selectionStart, selectionEnd, value: text }: HTMLInputElement): void {
    if (selectionStart === 0 && selectionEnd === text.length) settled.current = value;
  }

  function press(event: KeyboardEvent): void {
    if (event.key === "Enter") finish();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const shown = typed && readNumber(typed.text, range, isWhole);
    const from = shown && "value" in shown ? shown.value : value;
    const next = from + (event.key === "ArrowUp" ? step : -step);
    enter(plainNumber(clamp(next, range.min, range.max)), true);
  }

  function choose(meaning: number): void {
    enter(plainNumber(meaning), true);
    box.current?.focus();
  }

  return (
    <div class={`field number-field ${props.class ?? ""}`}>
      <label for={id} class={hidesLabel ? "visually-hidden" : ""}>
        {label}
      </label>
      <input
        id={id}
        ref={box}
        type="text"
        // A phone's decimal keypad may have no minus sign.
        inputMode={range.min < 0 ? "text" : "decimal"}
        autocomplete="off"
        maxLength={20}
        value={typed?.text ?? plainNumber(value)}
        aria-invalid={refusal !== null}
        aria-describedby={`${id}-problem`}
        onBeforeInput={(event) => settleIfReplaced(event.currentTarget)}
        onInput={(event) => enter(event.currentTarget.value, false)}
        onBlur={finish}
        onKeyDown={press}
      />
      <p id={`${id}-problem`} class="errorlist" aria-live="polite">
        {refusal?.problem}
        {refusal && <small> {t("It is still {value}.", { value: plainNumber(value) })}</small>}
      </p>
      {refusal?.meanings && (
        <div class="row">
          {refusal.meanings.map((meaning) => (
            <Button key={meaning} look="small" onClick={() => choose(meaning)}>
              {plainNumber(meaning)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
