import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Problem } from "../api/types";
import type { Workbench } from "../workbench/workbench";

/** Keeps the blocks and the text in step, and shows on both what is running, wrong or selected. */
export function wireListing(
  bench: Workbench,
  runningId: ReadonlySignal<string | null>,
  marks: ReadonlySignal<readonly Problem[]>,
): (() => void)[] {
  const { listing, workspace, editor, selectedBlockId } = bench;
  // Text numbers its statements anew at every edit, so an older run's ids mean nothing in it.
  const running = computed(() =>
    bench.isRunOutOfDate.value && workspace.python.value !== null ? null : runningId.value,
  );
  const isBehind = workspace.areBlocksBehind;
  return [
    computed(() => (isBehind.value ? null : running.value)).subscribe((id) => editor.highlight(id)),
    computed(() => (isBehind.value ? [] : marks.value)).subscribe((found) =>
      editor.markProblems([...found]),
    ),
    computed(() => isBehind.value || !bench.isUsable.value).subscribe((on) => editor.setLocked(on)),
    effect(() => {
      listing.runningLine.value = listing.lineOf(running.value);
      listing.marks.value = marks.value;
    }),
    effect(() => listing.followText()),
    effect(() => {
      const line = listing.cursorLine.value;
      if (line !== null && listing.lines.value) selectedBlockId.value = listing.blockAt(line);
    }),
    effect(() => {
      const isPaired = workspace.face.value === "both" && !isBehind.value;
      const blockId = isPaired ? selectedBlockId.value : null;
      const isFromText = listing.cursorLine.value !== null;
      listing.selectedLine.value = listing.lineOf(blockId);
      untracked(() => editor.light(isFromText ? blockId : null));
    }),
  ];
}
