import { computed } from "@preact/signals";
import type { PublicChallenge, Refusal } from "../api/types";
import type { Rig, RigScene } from "../rigs/rig";
import type { Player } from "./playback/player";
import { SwitchingScene } from "./switching-scene";

/** The rig's scene: in 3D where the browser can, flat where it cannot, and described in words. */
export function openScene(
  rig: Rig,
  host: HTMLElement,
  challenge: PublicChallenge,
  after?: Promise<void>,
): SwitchingScene {
  return new SwitchingScene(rig, host, challenge, after);
}

/** Keeps the scene on the player's moment; a refusal shows only at the end. Returns clean-ups. */
export function showPlayer(
  scene: RigScene,
  { moment, endMs }: Player,
  refusalOf: () => Refusal | undefined,
): (() => void)[] {
  const refusal = computed(() => (moment.value.atMs >= endMs.value ? (refusalOf() ?? null) : null));
  return [
    moment.subscribe((now) => scene.show(now)),
    refusal.subscribe((refused) => scene.showRefusal(refused)),
  ];
}
