/** Where in an IR node a block's fields go. */

import { type BlockKind, type Field, formOf } from "./block-kind";

type Json = Record<string, unknown>;

export function isRecord(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(node: unknown, path: string): unknown {
  return path.split(".").reduce((inner, key) => (inner as Json | undefined)?.[key], node);
}

function putAt(node: Json, path: string, value: unknown): void {
  const [key = "", next, ...rest] = path.split(".");
  if (next === undefined) node[key] = value;
  else {
    // A list's first entry is the pattern for the others.
    const first = Array.isArray(node) ? { ...node[0] } : undefined;
    node[key] ??= first ?? (/^\d+$/.test(next) ? [] : {});
    putAt(node[key] as Json, [next, ...rest].join("."), value);
  }
}

/** The kind's node, with whatever `fill` gives in the place of each field. */
export function buildNode(
  kind: BlockKind,
  size: number | undefined,
  fill: (name: string, field: Field) => unknown,
): Json {
  const node = JSON.parse(JSON.stringify(kind.node ?? { type: kind.type }));
  for (const [name, field] of Object.entries(formOf(kind, size).fields)) {
    putAt(node, field.at ?? name, fill(name, field));
  }
  return node;
}
