/** gettext for the browser: the English text is the key, and `{name}` marks a value. */

type Values = Record<string, string | number>;

/** A message's translation, or its plural forms: singular first. */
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

/** Chooses the singular or the plural; `{count}` is filled in. */
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  const found = catalogue[one];
  const forms = Array.isArray(found) ? found : [one, many];
  const isSingular = new Intl.PluralRules(language).select(count) === "one";
  const form = (isSingular ? forms[0] : forms.at(-1)) ?? many;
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
