/** gettext for the browser: the English text is the key, and `{name}` marks a value. */

type Values = Record<string, string | number>;

/** A message's translation or plural forms. `Plural-Forms` has the form for each count to 199. */
export type Catalogue = Record<string, string | string[]>;

let catalogue: Catalogue = {};
let language = "en";

export function setLanguage(code: string, messages: Catalogue): void {
  language = code;
  catalogue = messages;
}

function fill(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (mark, name: string) => written(values[name] ?? mark));
}

function written(value: string | number): string {
  if (typeof value === "string" || Number.isInteger(value)) return String(value);
  return value.toLocaleString(language, { maximumFractionDigits: 6, useGrouping: false });
}

/** `text` must be a literal, so that extraction finds it. */
export function t(text: string, values: Values = {}): string {
  const found = catalogue[text];
  return fill(typeof found === "string" ? found : text, values);
}

/** Chooses a form by the catalogue's rule; `{count}` is filled in. */
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  const whole = Math.round(Math.abs(count));
  const chosen = catalogue["Plural-Forms"]?.[whole < 100 ? whole : 100 + (whole % 100)];
  const forms = catalogue[one];
  const form = (Array.isArray(forms) && forms[Number(chosen)]) || (whole === 1 ? one : many);
  return fill(form, { count: formatNumber(count, 0), ...values });
}

export function formatNumber(value: number, decimals = 1): string {
  return value.toLocaleString(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    // Keeps -0.04 from showing as "-0.0".
    signDisplay: Math.abs(value) < 0.5 / 10 ** decimals ? "never" : "auto",
  });
}

const NOISE = 1e-9;

/**
 * A score, grade or percentage, as `simulator.shown_score` gives it: the nearest tenth that is on
 * the value's own side of `goal` and of every whole number, so that 89.96 reads 89.9.
 */
export function formatScore(value: number, goal?: number): string {
  let tenths = Math.floor(10 * (value + NOISE) + 0.5);
  const lines = goal === undefined ? [Math.round(value)] : [Math.round(value), goal];
  for (const line of lines) {
    tenths += Number(value >= line - NOISE) - Number(tenths / 10 >= line - NOISE);
  }
  return formatNumber(Math.max(tenths, value > NOISE ? 1 : 0) / 10);
}
