/** A design in a link: `#jansen` for a preset, or `#d=` and the rest as URL-safe base64. */

import { t } from "../../../i18n";
import { LinkageError, MAX_FILE_LENGTH, parseLinkage } from "./parse";
import { isPresetName, PRESETS } from "./presets";
import { allBars, type Linkage } from "./types";

type Packed = [name: unknown, foot: unknown, unknown[][], unknown[][], unknown[][]];

function pack(linkage: Linkage): string {
  return JSON.stringify([
    linkage.name,
    linkage.foot,
    linkage.fixed.map((pin) => [pin.id, pin.x, pin.y, pin.xName, pin.yName]),
    linkage.free.map((pin) => [pin.id, pin.side]),
    allBars(linkage).map((bar) => [bar.id, ...bar.pins, bar.length]),
  ]);
}

function unpack([name, foot, fixed, free, everyBar]: Packed): unknown {
  const [crank, ...bars] = everyBar.map(([id, a, b, length]) => ({ id, pins: [a, b], length }));
  return {
    format: 1,
    name,
    fixed: fixed.map(([id, x, y, xName, yName]) => ({ id, x, y, xName, yName })),
    crank,
    free: free.map(([id, side]) => ({ id, side })),
    bars,
    foot,
  };
}

/** Without the `#`. */
export function toFragment(linkage: Linkage): string {
  const packed = pack(linkage);
  const preset = Object.entries(PRESETS).find(([, design]) => pack(design) === packed);
  if (preset) return preset[0];
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(packed)));
  return `d=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Takes `location.hash`. Null if it names no design; a LinkageError if it names a broken one. */
export function fromFragment(fragment: string): Linkage | null {
  const text = fragment.replace(/^#/, "");
  if (isPresetName(text)) return PRESETS[text];
  if (!text.startsWith("d=")) return null;
  let value: unknown;
  try {
    const binary = atob(text.slice(2, MAX_FILE_LENGTH).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    value = unpack(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new LinkageError("bad-link", t("This link is damaged. Part of it may be missing."));
  }
  return parseLinkage(value);
}
