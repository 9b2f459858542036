import { computed } from "@preact/signals";
import type { PublicChallenge, Result } from "../api/types";
import { t } from "../i18n";
import type { Rig, RigScene } from "../rigs/rig";
import type { Player } from "./playback/player";

const nothing = (): void => {};

/** The rig's scene, or a note in its place: blocks and scores work without a picture. */
export function openScene(rig: Rig, host: HTMLElement, challenge: PublicChallenge): RigScene {
  try {
    return rig.createScene(host, challenge);
  } catch (error) {
    console.warn(error);
    const note = document.createElement("p");
    note.className = "notice warning";
    note.textContent = t("This browser cannot draw the 3D view. Everything else still works.");
    host.replaceChildren(note);
    return {
      show: nothing,
      showGhost: nothing,
      showStrokes: nothing,
      showRefusal: nothing,
      showTarget: nothing,
      celebrate: nothing,
      resetView: nothing,
      dispose: () => note.remove(),
    };
  }
}

/** Keeps the scene on the player's moment; a refusal shows only at the end. Returns clean-ups. */
export function showPlayer(
  scene: RigScene,
  { moment, endMs }: Player,
  result: () => Result | null,
): (() => void)[] {
  const refusal = computed(() =>
    moment.value.atMs >= endMs.value ? (result()?.refusal ?? null) : null,
  );
  return [
    moment.subscribe((now) => scene.show(now)),
    refusal.subscribe((refused) => scene.showRefusal(refused)),
  ];
}
