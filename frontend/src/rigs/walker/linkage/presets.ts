import documents from "./presets.json";
import type { Linkage } from "./types";

export type PresetName = keyof typeof documents;

/** The engine's own, copied by `python -m tools.walker_presets`. */
export const PRESETS = documents as Record<PresetName, unknown> as Record<PresetName, Linkage>;

export function isPresetName(name: string): name is PresetName {
  return Object.hasOwn(PRESETS, name);
}
