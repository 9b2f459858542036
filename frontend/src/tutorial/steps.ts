/** What the tutorial asks for, and how it knows that each thing has been done. */

import { t } from "../i18n";
import { showsStarter } from "../workbench/starter";
import type { Panel, Workbench } from "../workbench/workbench";
import { isFirstChallenge } from "./first-challenge";

export interface Step {
  name: string;
  words: string;
  /** What to say instead, while a slip stands in the way. It reads signals. */
  slip?(): string | null;
  /** The same thing, by keyboard. */
  keys?: string;
  /** The control that tutorial.css rings. */
  pointsAt:
    | "starter"
    | "goal"
    | "run"
    | "test"
    | "submit"
    | "toolbox"
    | "first-block"
    | "last-number";
  /** The panel to bring forward on a narrow screen. */
  panel?: Panel;
  /** Called as the step begins. The test that it returns reads signals. */
  watch(): () => boolean;
}

const ANSWER_DEG = 30;

function nodesIn({ workspace, inspection, editor }: Workbench): object[] {
  const program = workspace.program.value;
  if ("nodes" in program) return program.nodes;
  return inspection.latest.value?.faces?.nodes ?? editor.program().nodes;
}

function runs({ run }: Workbench): () => boolean {
  const before = run.result.peek();
  return () => run.result.value !== null && run.result.value !== before;
}

function opening(bench: Workbench): Step[] {
  const blockCount = () => bench.inspection.latest.value?.metrics?.sourceBlockCount ?? 0;
  const nodeCount = () => nodesIn(bench).length;
  return [
    {
      name: "goal",
      words: t("Welcome! Press “Show the goal” to see what you are aiming for."),
      pointsAt: "goal",
      panel: "scene",
      watch: () => () => bench.showsTarget.value,
    },
    {
      name: "run",
      words: t("The blocks tell the robot what to do. Press “Run” and watch."),
      pointsAt: "run",
      watch: () => runs(bench),
    },
    {
      name: "add",
      words: t(
        "There is more to do. Drag a block from the toolbox and snap it under the last one.",
      ),
      keys: t("Tab to the blocks and go to the last one with ↓. Press T, then Enter twice."),
      pointsAt: "toolbox",
      panel: "blocks",
      watch() {
        const [nodes, blocks] = [nodeCount(), blockCount()];
        const least = isFirstChallenge(bench) ? 1 : nodes;
        return () => nodeCount() > least || (blocks > 0 && blockCount() > blocks);
      },
    },
  ];
}

function solving(bench: Workbench): Step[] {
  const nodes = () => nodesIn(bench);
  const hasAnswer = () =>
    nodes().some((node) => "angleDeg" in node && node.angleDeg === ANSWER_DEG);
  // Other angles cut the spikes too, and a run is the judge of that.
  const hasWorked = () =>
    Math.round(bench.run.result.value?.progress ?? 0) === 100 && !bench.isRunOutOfDate.value;
  const hasLostAnswer = () => nodes().length === 0 || showsStarter(bench);
  const angle = { angle: ANSWER_DEG };
  return [
    {
      name: "number",
      words: t("Click the number on the last block, type {angle} and press Enter.", angle),
      keys: t("Tab to the blocks. Go down with ↓, to the number with →, and press Enter."),
      pointsAt: "last-number",
      panel: "blocks",
      watch: () => () => hasAnswer() || hasWorked(),
    },
    {
      name: "run-again",
      words: t("Press “Run” again. Do all the spikes fall now?"),
      pointsAt: "run",
      watch: () => runs(bench),
    },
    {
      name: "delete",
      words: t(
        "Fewer blocks score more. Click the word “set” on the first block and press Delete or the bin. Keep only the last block.",
      ),
      slip: () =>
        hasLostAnswer()
          ? t("That block was needed! Press Undo, or make one block with {angle}.", angle)
          : null,
      keys: t("Tab to the blocks, go up with ↑ and press Delete. Ctrl+Z undoes a slip."),
      pointsAt: "first-block",
      panel: "blocks",
      watch: () => () => nodes().length === 1 && !hasLostAnswer(),
    },
    {
      name: "submit",
      words: t("Press “Submit” to hand in your program and collect your stars."),
      pointsAt: "submit",
      watch() {
        const before = bench.submissions?.latest.peek();
        return () => {
          const latest = bench.submissions?.latest.value;
          return !bench.submissions || (latest !== before && latest?.status === "scored");
        };
      },
    },
  ];
}

/** On the first challenge the steps solve it. Elsewhere they only show the controls. */
export function stepsFor(bench: Workbench, isResuming: boolean): Step[] {
  if (!isFirstChallenge(bench)) {
    const words = t("Press “Test” to get the result at once, without watching.");
    return [...opening(bench), { name: "test", words, pointsAt: "test", watch: () => runs(bench) }];
  }
  const restart: Step = {
    name: "starter",
    words: t("Press “Back to the starter”. Undo can bring your own blocks back."),
    pointsAt: "starter",
    panel: "blocks",
    watch: () => () => showsStarter(bench),
  };
  const steps = [...opening(bench), ...solving(bench)];
  return isResuming || showsStarter(bench) ? steps : [restart, ...steps];
}
