/** An order's entries as a teacher types them. */

export const MOST_ENTRIES = 20;
const MOST_ITEMS = 1000;
const MOST_DEPTH = 4;

function fits(value: unknown, depth = 0): boolean {
  if (typeof value === "boolean") return true;
  if (typeof value === "number") return Math.abs(value) <= 1e15;
  if (typeof value !== "string" && !Array.isArray(value)) return false;
  if (value.length > MOST_ITEMS || depth >= MOST_DEPTH) return false;
  return typeof value === "string" || value.every((item) => fits(item, depth + 1));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A number, a list in square brackets, or else a text. Undefined if it cannot be an entry. */
export function readEntry(typed: string): unknown {
  const text = typed.trim();
  const number = /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;
  const value = number ?? parsed(text) ?? (/^["[]/.test(text) ? undefined : text);
  return fits(value) ? value : undefined;
}

/** What `readEntry` reads back as the same value. */
export function writeEntry(value: unknown): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => (Array.isArray(item) ? writeEntry : JSON.stringify)(item));
    return `[${items.join(", ")}]`;
  }
  return typeof value === "string" && readEntry(value) === value ? value : JSON.stringify(value);
}

export function isEntryName(name: string): boolean {
  return /^[A-Za-z0-9_-]{1,80}$/.test(name);
}
