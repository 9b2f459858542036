/** Offers the tutorial, and starts it for a newcomer to the course's first challenge. */

import { effect, signal } from "@preact/signals";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { showsStarter } from "../workbench/starter";
import { isFirstChallenge } from "./first-challenge";
import { CLOSED, recall, remember } from "./memory";

export default function plugin(bench: Workbench): void {
  const { context, person } = bench.setup;
  // In a test it would be a hint, and its last step would spend a submission.
  if (context.startsWith("round:") || document.querySelector("[data-exam=on]")) return;
  const personId = person?.id ?? "";
  const place = recall(personId);
  const isNew = signal(place === null);
  const button = { current: null as HTMLButtonElement | null };
  let remove = () => {};

  async function open(from: string | null, takesFocus: boolean): Promise<void> {
    const loaded = await import("./Tutorial").catch(() => null);
    if (!loaded) {
      bench.log.say("info", t("The tutorial could not load. Reload the page to try again."));
      return;
    }
    isNew.value = false;
    remove();
    remove = loaded.showTutorial(bench, {
      from,
      takesFocus,
      onStep: (name) => remember(personId, name),
      onClose() {
        remember(personId, CLOSED);
        remove();
        // On a phone the button is hidden until the tutorial has gone.
        requestAnimationFrame(() => button.current?.focus());
      },
    });
  }

  bench.slots.add("header", () => (
    <button ref={button} type="button" class="button small" onClick={() => open(null, true)}>
      {isNew.value ? t("Show me how") : t("Tutorial")}
    </button>
  ));

  if (!isFirstChallenge(bench) || place === CLOSED) return;
  let hasDecided = false;
  bench.onDispose(
    effect(() => {
      if (hasDecided || bench.workspace.phase.value !== "ready") return;
      hasDecided = true;
      // Someone whose own blocks are here has been before, perhaps on another computer.
      if (place !== null || showsStarter(bench)) void open(place, false);
    }),
  );
}
