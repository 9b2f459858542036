/** Labelled controls for the studio and for the rigs' world editors. */

import { useId } from "preact/hooks";
import { t } from "../i18n";
import { type NumberFieldProps, NumberField as TypedNumber } from "../numbers/NumberField";
import type { Range } from "../numbers/ranges";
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

type NumberProps = Omit<NumberFieldProps, "range" | "waits"> & Range;

/** Reports a finished number that is within its limits, and explains any other. */
export function NumberField({ min, max, ...props }: NumberProps) {
  return <TypedNumber {...props} range={{ min, max }} class="studio-number" waits />;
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
    <p class="notice error studio-ask studio-task" role="alert">
      <span>{loading.failure}</span>
      <button type="button" class="button small" onClick={loading.retry}>
        {t("Try again")}
      </button>
    </p>
  );
}
