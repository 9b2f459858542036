/** Blocks as data. A field's name is its key in the Program IR, unless it has an `at`. */

export type FieldValues = Record<string, string | number | boolean>;

interface Placed {
  /** The path to its value in the node, as in "args.0". */
  at?: string;
}

export interface ChoiceField extends Placed {
  /** A value block may stand in for a choice, but not for a sign such as "<". */
  kind: "choice" | "sign";
  options: { label: string; value: string | boolean }[];
}

export interface NumberField extends Placed {
  kind: "number";
  initial: number | "";
  /** The group that lets a value block in, if it takes a particular one. */
  needs?: string;
}

export interface TypedField extends Placed {
  /** "any" reads as a number if it can, and takes value blocks. "text" is only ever text. */
  kind: "any" | "text";
  initial: string;
}

/** A hole that only a value block fills. */
export interface HoleField extends Placed {
  kind: "condition" | "hole";
}

export interface NameField extends Placed {
  /** A name is typed where it is made, and picked or fixed where it is used. */
  kind: "new-variable" | "new-function" | "variable" | "function";
  initial: string;
}

export type Field = ChoiceField | NumberField | TypedField | HoleField | NameField;

export type Category =
  | "motion"
  | "tool"
  | "control"
  | "sensors"
  | "logic"
  | "maths"
  | "variables"
  | "lists"
  | "text"
  | "functions"
  | "comment";

export interface Form {
  /** Translated, with a `{name}` for each field, as in "set {jointId} to {angleDeg} °". */
  label: string;
  fields: Record<string, Field>;
}

/** For a block with as many slots as the student gives it. */
export interface Growth {
  /** The path to the node's list that has one entry for each. */
  list: string;
  min: number;
  max?: number;
  initial: number;
  /** Its buttons show only once it has grown, through its menu. */
  isRare?: boolean;
  form(size: number): Form;
}

export interface BlockKind extends Form {
  /** The IR node's type, unless it has a `node`. */
  type: string;
  tooltip: string;
  category: Category;
  /** Whether other blocks go inside, as the node's `body`. */
  hasBody?: boolean;
  /** Makes it a value block, which goes in a slot. */
  gives?: "number" | "truth" | "any";
  /** The part of its node that no field holds. */
  node?: object;
  /** Any one of these opens it, and with none it is always open. A command opens by its type. */
  groups?: string[];
  growth?: Growth;
  /** What is wrong with these values, in words that say what is allowed; null if nothing. */
  check?(values: FieldValues): string | null;
}

export function formOf(kind: BlockKind, size: number | undefined): Form {
  return kind.growth?.form(size ?? kind.growth.initial) ?? kind;
}

export function isSlot({ kind }: Field): boolean {
  return ["choice", "number", "any", "condition", "hole"].includes(kind);
}

export function isHole(field: Field): field is HoleField {
  return field.kind === "condition" || field.kind === "hole";
}

export function isMenu(field: Field): field is ChoiceField {
  return field.kind === "choice" || field.kind === "sign";
}
