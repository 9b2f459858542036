/** The controls of `controls.css` and `surfaces.css`, for pages that Preact draws. */

import type { ComponentProps } from "preact";

/** `look` is its further classes, such as "small primary". */
export function Button({ look = "", ...rest }: { look?: string } & ComponentProps<"button">) {
  return <button type="button" class={`button ${look}`.trim()} {...rest} />;
}

interface SelectProps {
  /** For one that has no label on the page. */
  label?: string;
  value: string;
  choices: [value: string, title: string][];
  onChange(value: string): void;
}

export function Select({ label, value, choices, onChange }: SelectProps) {
  return (
    <select
      class="input"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {choices.map(([choice, title]) => (
        <option key={choice} value={choice}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function Failure({ text }: { text: string }) {
  return text ? (
    <p class="notice error" role="alert">
      {text}
    </p>
  ) : null;
}
