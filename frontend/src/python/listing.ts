import { batch, computed, signal } from "@preact/signals";
import type { InspectionMessage, Problem, ProgramNode } from "../api/types";
import type { Editor } from "../editor";
import type { Face } from "../editor/saved";
import type { Inspection } from "../workbench/inspection";
import type { Workspace } from "../workbench/saving/workspace";

/** What the text editor does on request, once it has loaded. */
export interface TextActions {
  undo(): void;
  redo(): void;
  /** Puts the cursor on a line, and gives it the keyboard. */
  reveal(line: number): void;
  /** Writes commands under the cursor's line. */
  insert(nodes: ProgramNode[]): void;
}

/** The program as Python, and which line is which block. Lines count from 1. */
export class Listing {
  /** The line to light as running. */
  readonly runningLine = signal<number | null>(null);
  /** The line of the selected block. */
  readonly selectedLine = signal<number | null>(null);
  /** The line that the text's cursor is on, while it has the keyboard. */
  readonly cursorLine = signal<number | null>(null);
  /** The lines with a dot in the gutter. With null there is no gutter. */
  readonly breakpointLines = signal<readonly number[] | null>(null);
  /** Called on a press in that gutter, or on F9. */
  onToggleBreakpoint: (line: number) => void = () => {};
  /** The refusal or the problems that Run, Test or Submit met in this very program. */
  readonly marks = signal<readonly Problem[]>([]);
  /** Whether Blocks was chosen, and waits for text that compiles. Typing withdraws it. */
  readonly awaitsBlocks = signal(false);
  textActions: TextActions | null = null;

  /** What the engine said of the program exactly as it is now. An older answer is never used. */
  readonly answer = computed<InspectionMessage | null>(() => {
    const answered = this.inspection.answered.value;
    const isOfNow = answered?.withFaces && answered.program === this.workspace.program.value;
    return isOfNow ? answered.message : null;
  });
  /** Null while the engine has yet to write the blocks as Python. */
  readonly text = computed(
    () => this.workspace.python.value ?? this.answer.value?.faces?.python ?? null,
  );
  /** By block id. Null from an edit until its answer, and for text that does not compile. */
  readonly lines = computed(() => this.answer.value?.faces?.lines ?? null);
  /** Why the text cannot become blocks. */
  readonly obstacle = computed(() => {
    const answer = this.answer.value;
    const isObstacle = ({ code }: Problem) => !answer?.faces || code === "too-many-blocks";
    return this.workspace.areBlocksBehind.value ? (answer?.errors.find(isObstacle) ?? null) : null;
  });
  readonly problems = computed(() => {
    const found = this.answer.value?.errors.filter(({ code }) => code !== "empty-program") ?? [];
    return (found.length > 0 ? found : this.marks.value).map((problem) => ({
      ...problem,
      line: problem.line ?? this.lineOf(problem.sourceBlockId) ?? undefined,
    }));
  });

  constructor(
    private readonly workspace: Workspace,
    private readonly inspection: Inspection,
    private readonly editor: Pick<Editor, "blockNumber">,
  ) {}

  lineOf(blockId: string | null | undefined): number | null {
    const line = blockId ? this.lines.value?.[blockId] : null;
    return typeof line === "number" ? line : null;
  }

  blockAt(line: number | null): string | null {
    return Object.entries(this.lines.value ?? {}).find(([, at]) => at === line)?.[0] ?? null;
  }

  /** How to point a student at a statement: by its line while they see text, else by its block. */
  placeOf({ sourceBlockId, line }: Statement): Place {
    const face = this.workspace.face.value;
    const isText = face === "python" || (face === "both" && this.workspace.python.value !== null);
    if (isText) return { kind: "line", number: line ?? this.lineOf(sourceBlockId) };
    return { kind: "block", number: sourceBlockId ? this.editor.blockNumber(sourceBlockId) : null };
  }

  choose(face: Face): void {
    const mustWait = face === "blocks" && this.workspace.areBlocksBehind.peek();
    batch(() => {
      this.awaitsBlocks.value = mustWait;
      if (!mustWait) this.workspace.show(face);
    });
  }

  type(text: string): void {
    batch(() => {
      this.awaitsBlocks.value = false;
      this.workspace.type(text);
    });
  }

  /** Makes blocks of the text, if they are wanted and it compiles. An effect runs this. */
  followText(): void {
    const { workspace } = this;
    const isAwaited = this.awaitsBlocks.value;
    if (!isAwaited && workspace.face.value !== "both") return;
    const nodes = this.obstacle.value ? null : this.answer.value?.faces?.nodes;
    if (nodes && workspace.areBlocksBehind.value) workspace.mirror(nodes as ProgramNode[]);
    if (isAwaited && !workspace.areBlocksBehind.value) this.choose("blocks");
  }
}

export type Statement = Pick<Problem, "sourceBlockId" | "line">;

export interface Place {
  kind: "line" | "block";
  number: number | null;
}
