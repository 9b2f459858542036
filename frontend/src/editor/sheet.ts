import * as Blockly from "blockly/core";
import type { Problem, Program, ProgramNode } from "../api/types";
import { t } from "../i18n";
import "./blocks";
import { findProblems } from "./checks";
import { type Draft, everyDraft, inReadingOrder } from "./draft";
import { asOneEdit, silently } from "./edits";
import { fromNodes } from "./from-nodes";
import { followRenaming } from "./renaming";
import { assertSavedWorkspace, type LooseStack, type SavedWorkspace } from "./saved";
import { START, setVocabulary, statementOf } from "./shapes";
import { looseState, readStack, stackState } from "./states";
import { lastBranchOf } from "./tapping";
import { numberedIds, toNodes } from "./to-nodes";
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

/** The blocks of one workspace, read and written as data. It needs no screen. */
export class Sheet {
  readonly start: Blockly.Block;

  constructor(
    readonly workspace: Blockly.Workspace,
    readonly vocabulary: Vocabulary,
  ) {
    setVocabulary(workspace, vocabulary);
    this.start = Blockly.serialization.blocks.append({ type: START, x: 0, y: 0 }, workspace);
    workspace.addChangeListener(followRenaming);
  }

  program(): Program {
    return { nodes: toNodes(readStack(this.start), this.vocabulary) };
  }

  problems(): Problem[] {
    const findings = findProblems([readStack(this.start)], this.vocabulary);
    return findings.map(({ blockId, field, ...problem }) => problem);
  }

  /** From 1, in reading order; null for a block that is not in the program. */
  blockNumber(id: string): number | null {
    return numberedIds(this.program().nodes).indexOf(id) + 1 || null;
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
      format: 2,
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

  /** Replaces every block but the stacks in `loose`, as one step to undo. */
  loadProgram({ nodes }: Program, loose: LooseStack[] = []): void {
    const program = fromNodes(nodes, this.vocabulary);
    assertBuildable([program]);
    asOneEdit(() => this.replaceAll({ format: 2, program, loose }));
  }

  /** Adds blocks after `afterId` if that is in the program, else at its end. Returns the last. */
  insert(nodes: ProgramNode[], afterId: string | null): Blockly.Block | null {
    const drafts = fromNodes(nodes, this.vocabulary);
    for (const draft of inReadingOrder(drafts)) draft.id = undefined;
    const chosen = afterId === null ? null : this.workspace.getBlockById(afterId);
    const after = chosen && lastBranchOf(statementOf(chosen));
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
  private create(drafts: Draft[], at?: { x: number; y: number }): Blockly.Block | null {
    const safe = structuredClone(drafts);
    for (const draft of everyDraft(safe)) {
      if (UNSAFE_ID.test(draft.id ?? "")) draft.id = undefined;
    }
    const state = (at ? looseState : stackState)(safe, this.vocabulary);
    if (!state) return null;
    const options = { recordUndo: true };
    return Blockly.serialization.blocks.append({ ...state, ...at }, this.workspace, options);
  }
}
