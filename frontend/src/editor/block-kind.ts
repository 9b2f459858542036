/** Blocks as data. A field's name is its key in the Program IR. */

export type FieldValues = Record<string, string | number | boolean>;

export interface ChoiceField {
  kind: "choice";
  options: { label: string; value: string | boolean }[];
}

export interface NumberField {
  kind: "number";
  initial: number;
}

export interface BlockKind {
  /** The IR node's type. */
  type: string;
  /** Translated, with a `{name}` for each field, as in "set {jointId} to {angleDeg} °". */
  label: string;
  tooltip: string;
  category: "motion" | "tool" | "control";
  fields: Record<string, ChoiceField | NumberField>;
  /** Whether other blocks go inside, as the node's `body`. */
  hasBody?: boolean;
  /** What is wrong with these values, in words that say what is allowed; null if nothing. */
  check?(values: FieldValues): string | null;
}
