/** JSON Merge Patches (RFC 7396), as `simulator/worlds.py` has them, and keeping them in step. */

export type Json = Record<string, unknown>;

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isTable(value: unknown): value is Json[] {
  return Array.isArray(value) && value.every(isObject);
}

export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  }
  if (!isObject(one) || !isObject(other)) return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

export function patched(target: unknown, patch: Json): Json {
  const merged = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = isObject(value) ? patched(merged[key], value) : value;
  }
  return merged;
}

export function patchBetween(before: Json, after: Json): Json {
  const patch: Json = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, value] = [before[key], after[key]];
    if (isSame(old, value)) continue;
    patch[key] = isObject(old) && isObject(value) ? patchBetween(old, value) : (value ?? null);
  }
  return patch;
}

/**
 * A patch on `before`, made to fit `after`: it keeps what was its own, and takes the rest of the
 * edit. A patch replaces a list whole, so an edit to one row would otherwise never reach it.
 */
export function refitted(patch: Json, before: Json, after: Json): Json {
  const fitted: Json = {};
  for (const [key, own] of Object.entries(patch)) {
    const [old, now] = [before[key], after[key]];
    if (old !== undefined && now === undefined) continue;
    if (isObject(own) && isObject(old) && isObject(now)) fitted[key] = refitted(own, old, now);
    else if (isTable(own) && isTable(old) && isTable(now)) fitted[key] = refitRows(own, old, now);
    else fitted[key] = own;
  }
  return fitted;
}

function refitRows(own: Json[], before: Json[], after: Json[]): Json[] {
  if (before.length === after.length && before.every((row, at) => row.id === after[at]?.id)) {
    return own.map((row, at) => {
      const [old, now] = [before[at], after[at]];
      if (!old || !now) return row;
      const followed = Object.keys(patchBetween(old, now)).filter((k) => isSame(row[k], old[k]));
      return { ...row, ...Object.fromEntries(followed.map((key) => [key, now[key]])) };
    });
  }
  const isGrown = after.length > before.length;
  const [short, long] = isGrown ? [before, after] : [after, before];
  const at = long.findIndex((row, place) => !isSame(row, short[place]));
  // Anything but one row more or fewer is a fresh start, such as another leg.
  if (!isSame(long.toSpliced(at, 1), short)) return after;
  if (own.length !== before.length) return own;
  return isGrown ? own.toSpliced(at, 0, ...long.slice(at, at + 1)) : own.toSpliced(at, 1);
}
