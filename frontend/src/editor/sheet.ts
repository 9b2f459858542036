import * as Blockly from "blockly/core";
import type { Problem, Program, ProgramNode } from "../api/types";
import { t } from "../i18n";
import { readStack, START, setVocabulary, stackState } from "./blocks";
import { findProblems } from "./checks";
import { type Draft, fromNodes, inReadingOrder, toNodes } from "./draft";
import { assertSavedWorkspace, type LooseStack, type SavedWorkspace } from "./saved";
import type { Vocabulary } from "./vocabulary";

// Blockly finds a focused field or connection by looking for these marks in an element's id.
// The engine takes ids of up to 128 characters.
const UNSAFE_ID = /_field_|_connection_|_comment_|^blockly-|^$|^.{129}/s;

/** Twice the longest program. Blockly recurses down a stack, so a far longer one overflows. */
const MAX_STACK = 1000;

function assertBuildable(stacks: Draft[][]): void {
  if (stacks.every((stack) => inReadingOrder(stack).length <= MAX_STACK)) return;
  throw new Error(
    t("There are too many blocks in one stack. The most is {max}.", { max: MAX_STACK }),
  );
}

/** Runs `action` with no events, so that it is neither an edit nor a step to undo. */
export function silently(action: () => void): void {
  Blockly.Events.disable();
  try {
    action();
  } finally {
    Blockly.Events.enable();
  }
}

function asOneEdit<T>(action: () => T): T {
  Blockly.Events.setGroup(true);
  try {
    return action();
  } finally {
    Blockly.Events.setGroup(false);
  }
}

/** The blocks of one workspace, read and written as data. It needs no screen. */
export class Sheet {
  readonly start: Blockly.Block;

  constructor(
    readonly workspace: Blockly.Workspace,
    readonly vocabulary: Vocabulary,
  ) {
    setVocabulary(workspace, vocabulary);
    this.start = Blockly.serialization.blocks.append({ type: START, x: 0, y: 0 }, workspace);
  }

  program(): Program {
    return { nodes: toNodes(readStack(this.start), this.vocabulary) };
  }

  problems(): Problem[] {
    return findProblems(readStack(this.start), this.vocabulary);
  }

  /** From 1, in reading order; null for a block that is not in the program. */
  blockNumber(id: string): number | null {
    return inReadingOrder(readStack(this.start)).findIndex((draft) => draft.id === id) + 1 || null;
  }

  looseBlockCount(): number {
    return inReadingOrder(this.save().loose.flatMap((stack) => stack.blocks)).length;
  }

  save(): SavedWorkspace {
    const loose = this.looseTops().map((top): LooseStack => {
      const { x, y } = top.getRelativeToSurfaceXY();
      return { x: Math.round(x), y: Math.round(y), blocks: readStack(top) };
    });
    return {
      format: 1,
      program: readStack(this.start),
      loose: loose.filter((stack) => stack.blocks.length > 0),
    };
  }

  /** Throws, and leaves the blocks as they were, if `saved` cannot be read. */
  load(saved: unknown): void {
    assertSavedWorkspace(saved);
    assertBuildable([saved.program, ...saved.loose.map((stack) => stack.blocks)]);
    const before = this.save();
    silently(() => {
      try {
        this.replaceAll(saved);
      } catch (error) {
        this.replaceAll(before);
        throw error;
      }
    });
    this.workspace.clearUndo();
  }

  /** As `load`, but one step to undo. */
  replace(saved: unknown): void {
    assertSavedWorkspace(saved);
    assertBuildable([saved.program, ...saved.loose.map((stack) => stack.blocks)]);
    const before = this.save();
    try {
      asOneEdit(() => this.replaceAll(saved));
    } catch (error) {
      this.load(before);
      throw error;
    }
  }

  /** Replaces every block, as one step to undo. */
  loadProgram({ nodes }: Program): void {
    const program = fromNodes(nodes);
    assertBuildable([program]);
    asOneEdit(() => this.replaceAll({ format: 1, program, loose: [] }));
  }

  /** Adds blocks after `afterId` if that is in the program, else at its end. Returns the last. */
  insert(nodes: ProgramNode[], afterId: string | null): Blockly.Block | null {
    const drafts = fromNodes(nodes);
    for (const draft of inReadingOrder(drafts)) draft.id = undefined;
    const after = afterId === null ? null : this.workspace.getBlockById(afterId);
    const place =
      after?.getRootBlock() === this.start
        ? after.nextConnection
        : this.start.lastConnectionInStack(false);
    return asOneEdit(() => {
      const first = this.create(drafts);
      const last = first?.lastConnectionInStack(false)?.getSourceBlock() ?? null;
      // Blockly moves whatever was attached here to the end of the new stack.
      if (first?.previousConnection) place?.connect(first.previousConnection);
      return last;
    });
  }

  private looseTops(): Blockly.Block[] {
    return this.workspace.getTopBlocks(false).filter((top) => top !== this.start);
  }

  private replaceAll({ program, loose }: SavedWorkspace): void {
    this.start.getNextBlock()?.dispose(false);
    for (const top of this.looseTops()) top.dispose(false);
    const first = this.create(program)?.previousConnection;
    if (first) this.start.nextConnection?.connect(first);
    for (const { x, y, blocks } of loose) this.create(blocks, { x, y });
  }

  /** Blockly makes up an id for a block that has none, or whose id is taken. */
  private create(drafts: Draft[], at = {}): Blockly.Block | null {
    const safe = structuredClone(drafts);
    for (const draft of inReadingOrder(safe)) {
      if (UNSAFE_ID.test(draft.id ?? "")) draft.id = undefined;
    }
    const state = stackState(safe, this.workspace);
    if (!state) return null;
    const options = { recordUndo: true };
    return Blockly.serialization.blocks.append({ ...state, ...at }, this.workspace, options);
  }
}
