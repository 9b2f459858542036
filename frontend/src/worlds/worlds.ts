/** A challenge's worlds. Each is given as a challenge of its own, so that a rig need know only one. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { PublicChallenge, Refusal, Result, ShownWorld, WorldResult } from "../api/types";

export interface World {
  /** From 0. Students count from 1. */
  number: number;
  isHidden: boolean;
  /** Null while the world is locked. */
  challenge: PublicChallenge | null;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON Merge Patch (RFC 7396). Neither argument is changed. */
export function patched(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(isObject(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, patched(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

export class Worlds {
  readonly all;
  /** The challenge as it stands in the world being watched. */
  readonly watched;

  constructor(
    private readonly first: PublicChallenge,
    readonly number: ReadonlySignal<number>,
  ) {
    const others = (first.moreWorlds ?? []).map((entry, index) => ({
      number: index + 1,
      isHidden: entry.hidden,
      challenge: "patch" in entry ? this.challengeIn(entry) : null,
    }));
    this.all = signal<readonly World[]>([
      { number: 0, isHidden: false, challenge: first },
      ...others,
    ]);
    this.watched = computed(() => this.all.value[number.value]?.challenge ?? first);
  }

  get hasSeveral(): boolean {
    return this.all.peek().length > 1;
  }

  /** Unlocks a hidden world with what the server gave, or with null locks it again. */
  unlock(number: number, entry: ShownWorld | null): void {
    const challenge = entry && this.challengeIn(entry);
    this.all.value = this.all.peek().with(number, { number, isHidden: true, challenge });
  }

  private challengeIn({ patch, order, idleCompletion }: ShownWorld): PublicChallenge {
    const world = patched(this.first.world, patch) as PublicChallenge["world"];
    return { ...this.first, world, order, idleCompletion };
  }
}

export function resultIn(result: Result | null, world: number): WorldResult | undefined {
  return result?.worlds?.find((each) => each.world === world);
}

/** With several worlds, a result's own `refusal` is not that of the one being watched. */
export function refusalIn(result: Result | null, world: number): Refusal | undefined {
  return result?.worlds ? resultIn(result, world)?.refusal : result?.refusal;
}
