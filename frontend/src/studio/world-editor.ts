/** What a rig supplies to the studio: `WorldEditor`, exported by `rigs/<rig>/studio/index.ts`. */

import { type ComponentType, createContext } from "preact";

/** True in a student's project, where an editor leaves out whatever is about targets and marks. */
export const FreePlay = createContext(false);

export interface WorldEditorProps<World> {
  /** The draft's world. It loaded when the draft began, with its defaults written out. */
  world: World;
  /** Replaces the world, which the studio then saves. Never change `world` in place. */
  onChange(world: World): void;
  /** What the rig's `Author.presets` makes for the world as it stands. */
  loadPresets<Preset>(): Promise<Record<string, Preset>>;
}

export type AnyWorldEditor = ComponentType<WorldEditorProps<Record<string, unknown>>>;

const editors = import.meta.glob<{ WorldEditor: AnyWorldEditor }>("../rigs/*/studio/index.ts");

/** Null for a rig that has none. */
export async function loadWorldEditor(rig: string): Promise<AnyWorldEditor | null> {
  const load = editors[`../rigs/${rig}/studio/index.ts`];
  return load ? (await load()).WorldEditor : null;
}
