import { t } from "../i18n";
import type { IconName } from "./ui/Icon";
import type { Workbench } from "./workbench";

export type ActionName = "run" | "pause" | "step" | "stop" | "reset" | "test" | "submit";

/** Something that both a button and a key do. */
export interface Action {
  name: ActionName;
  label: string;
  help: string;
  icon: IconName;
  /** As `aria-keyshortcuts` spells it. Blockly has taken B, C, D, H, I, M, N, T, W and X. */
  keys: string;
  isEnabled: boolean;
  act(): void;
}

/** The main controls as they stand now. Reading them in a component subscribes it. */
export function actionsOf(bench: Workbench): Action[] {
  const state = bench.run.state.value;
  const isLive = bench.isUsable.value && bench.link.status.value === "online";
  const isPaused = state === "paused";
  const actions: Action[] = [
    {
      name: "run",
      label: t("Run"),
      help: t("Play your program from the start"),
      icon: "play",
      keys: "R",
      isEnabled: isLive,
      act: () => bench.start("run"),
    },
    {
      name: "pause",
      label: isPaused ? t("Resume") : t("Pause"),
      help: t("Hold still, or carry on"),
      icon: isPaused ? "resume" : "pause",
      keys: "P",
      isEnabled: isLive && bench.run.isActive.value,
      act: () => (isPaused ? bench.resume() : bench.send({ type: "pause" })),
    },
    {
      name: "step",
      label: t("Step"),
      help: bench.stepper.value
        ? t("Do one block or line, then pause")
        : t("Do one command, then pause"),
      icon: "step",
      keys: "S",
      isEnabled: isLive && state !== "running",
      act: () => bench.start("step"),
    },
    {
      name: "stop",
      label: t("Stop"),
      help: t("End the run here"),
      icon: "stop",
      keys: "Q",
      isEnabled: isLive && bench.run.isActive.value,
      act: () => bench.send({ type: "stop" }),
    },
    {
      name: "reset",
      label: t("Reset"),
      help: t("Put everything back, and keep your blocks"),
      icon: "reset",
      keys: "E",
      isEnabled: isLive,
      act: () => bench.reset(),
    },
    {
      name: "test",
      label: t("Test"),
      help: t("Jump straight to the result"),
      icon: "bolt",
      keys: "F",
      isEnabled: isLive,
      act: () => bench.start("test"),
    },
    {
      name: "submit",
      label: t("Submit"),
      help: t("Hand in your program for a score that counts"),
      icon: "send",
      keys: "Shift+U",
      isEnabled: bench.isUsable.value,
      act: () => void bench.submit(),
    },
  ];
  return actions.filter(({ name }) => name !== "submit" || bench.submissions);
}
