/** Short ways to write the language's blocks. */

import type { BlockKind, Field, Form, Growth, NameField } from "../block-kind";

const SLOTS_IN_A_ROW = 6;

export const number = (initial: number | "" = "", at?: string): Field => ({
  kind: "number",
  initial,
  at,
});
export const any = (initial = "", at?: string): Field => ({ kind: "any", initial, at });
export const hole = (at?: string): Field => ({ kind: "hole", at });
export const condition = (at?: string): Field => ({ kind: "condition", at });
export const name = (kind: NameField["kind"], at?: string, initial = "x"): Field => ({
  kind,
  initial,
  at,
});

/** A menu of [value, label]. */
export function sign(options: [string, string?][], at?: string): Field {
  return { kind: "sign", at, options: options.map(([value, label = value]) => ({ label, value })) };
}

/** A field for each entry of the node's list. */
export function series(
  list: string,
  size: number,
  field: (at: string, index: number) => Field,
  between = " ",
): Form {
  const key = (index: number) => `${list.split(".").at(-1)}${index}`;
  const places = Array.from({ length: size }, (_, index) => index);
  const marks = places.map((at) => `${at && at % SLOTS_IN_A_ROW === 0 ? "\n" : ""}{${key(at)}}`);
  return {
    label: marks.join(between),
    fields: Object.fromEntries(places.map((at) => [key(at), field(`${list}.${at}`, at)])),
  };
}

/** Puts a series where the label has `{…}` with this name. */
export function around(form: Form, mark: string, inner: Form): Form {
  return {
    label: form.label.replace(`{${mark}}`, inner.label),
    fields: { ...form.fields, ...inner.fields },
  };
}

export function growing(growth: Growth): Pick<BlockKind, "label" | "fields" | "growth"> {
  return { ...growth.form(growth.initial), growth };
}

export const callOf = (callee?: string) => ({ type: "call", name: callee, args: [] });

type Sketch = Omit<BlockKind, "category" | "fields"> & Partial<BlockKind>;

/** Gives each its category, and these groups unless it names its own. */
export function family(
  category: BlockKind["category"],
  groups: string[],
  kinds: Sketch[],
): BlockKind[] {
  return kinds.map((kind) => ({
    category,
    groups,
    fields: {},
    node: { type: kind.type },
    ...kind,
  }));
}
