/** A draft's worlds as a list of whole ones. The document keeps the later ones as patches. */

import { isSame, type Json, patchBetween, patched, refitted } from "./patches";

export const MOST_WORLDS = 12;

export type World = Json;
export type Order = Json;

export interface MoreWorld {
  patch?: Json;
  order?: Order | null;
  hidden?: boolean;
}

export interface Worlds {
  world: World;
  order?: Order;
  moreWorlds?: MoreWorld[];
}

export interface Setting {
  world: World;
  order: Order;
  hidden: boolean;
}

export type Settings = [first: Setting, ...others: Setting[]];

export function settingsOf({ world, order = {}, moreWorlds = [] }: Worlds): Settings {
  const others = moreWorlds.map((more) => ({
    world: patched(world, more.patch ?? {}),
    order: more.order ?? order,
    hidden: more.hidden ?? false,
  }));
  return [{ world, order, hidden: false }, ...others];
}

/** Null if there would be no world, or the first would be a hidden one. */
export function stored([first, ...others]: Setting[]): Worlds | null {
  if (!first || first.hidden) return null;
  const moreWorlds = others.map(({ world, order, hidden }) => ({
    patch: patchBetween(first.world, world),
    ...(isSame(order, first.order) ? {} : { order }),
    hidden,
  }));
  return {
    world: first.world,
    order: Object.keys(first.order).length ? first.order : undefined,
    moreWorlds: moreWorlds.length ? moreWorlds : undefined,
  };
}

/** An edit to the first world reaches the others, but for what they have of their own. */
export function withWorld(worlds: Worlds, number: number, world: World): Partial<Worlds> {
  const first = worlds.world;
  const moreWorlds = worlds.moreWorlds?.map((more, at) => {
    if (number === 0) return { ...more, patch: refitted(more.patch ?? {}, first, world) };
    return at === number - 1 ? { ...more, patch: patchBetween(first, world) } : more;
  });
  return { world: number === 0 ? world : first, moreWorlds };
}

export function moved(settings: Setting[], from: number, to: number): Setting[] {
  return settings.toSpliced(from, 1).toSpliced(to, 0, ...settings.slice(from, from + 1));
}
