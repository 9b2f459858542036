/** Labelled controls for the studio and for the rigs' world editors. */

import { useId } from "preact/hooks";
import { t } from "../i18n";
import type { Loading } from "./requests";

interface FieldProps<Value> {
  label: string;
  help?: string;
  value: Value;
  onChange(value: Value): void;
}

/** With `rows`, a text area. */
export function TextField(props: FieldProps<string> & { rows?: number; maxLength?: number }) {
  const { label, help, value, onChange, rows, maxLength = 5000 } = props;
  const id = useId();
  const control = {
    id,
    value,
    maxLength,
    "aria-describedby": help && `${id}-help`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...control} /> : <input type="text" {...control} />}
      {help && (
        <span class="helptext" id={`${id}-help`}>
          {help}
        </span>
      )}
    </div>
  );
}

interface NumberProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  /** For a table, whose headings say what the number is. */
  hidesLabel?: boolean;
}

/** Reports a finished number, held within its limits. */
export function NumberField({ label, value, onChange, min, max, step, hidesLabel }: NumberProps) {
  const id = useId();
  return (
    <div class="field studio-number">
      <label for={id} class={hidesLabel ? "visually-hidden" : ""}>
        {label}
      </label>
      <input
        {...{ id, min, max, step }}
        type="number"
        defaultValue={String(value)}
        ref={(input) => {
          // A redraw must not undo a number that is half typed.
          if (input && input !== document.activeElement) input.value = String(value);
        }}
        onChange={({ currentTarget: input }) => {
          const typed = input.valueAsNumber;
          const held = Number.isFinite(typed) ? Math.min(max, Math.max(min, typed)) : value;
          input.value = String(held);
          if (held !== value) onChange(held);
        }}
      />
    </div>
  );
}

export function CheckField(props: FieldProps<boolean> & { disabled?: boolean }) {
  const { label, help, value, onChange, disabled } = props;
  return (
    <label class="studio-check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        <strong>{label}</strong>
        {help && <small class="muted">{help}</small>}
      </span>
    </label>
  );
}

export function ChoiceField<Value extends string | number>(
  props: FieldProps<Value> & { options: [Value, string][] },
) {
  const { label, value, onChange, options } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={String(option)}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** What stands in for something that has not loaded. */
export function Pending({ loading }: { loading: Loading<unknown> }) {
  if (!loading.failure) {
    return (
      <p class="muted studio-task" role="status">
        {t("Loading…")}
      </p>
    );
  }
  return (
    <p class="notice error row spread studio-task" role="alert">
      {loading.failure}
      <button type="button" class="button small" onClick={loading.retry}>
        {t("Try again")}
      </button>
    </p>
  );
}
