/** The block editor. It knows no rig: its blocks come in as data and go out as the Program IR. */

import * as Blockly from "blockly/core";
import type { Problem, Program, ProgramNode } from "../api/types";
import type { BlockKind } from "./block-kind";
import { BreakpointDots } from "./breakpoints";
import { fillCategories } from "./categories";
import { drawFlags } from "./flags";
import { fillRail } from "./rail";
import type { SavedWorkspace } from "./saved";
import { statementOf } from "./shapes";
import { Sheet } from "./sheet";
import { shelfContents } from "./shelf";
import { dragBlocksSingly } from "./single-dragging";
import { join, watchTaps } from "./tapping";
import * as view from "./view";
import { createVocabulary } from "./vocabulary";
import "./blocks.css";
import "./categories.css";
import "./editor.css";

export interface EditorOptions {
  /** The rig's commands and sensors, from `kindsOf`. The editor adds the language's blocks. */
  kinds: BlockKind[];
  allowed: string[];
  readOnly?: boolean;
  /** There are only the program's own blocks, to put in order. */
  offersNoBlocks?: boolean;
  /** After the student's edits, `insert` and `loadProgram`, but not after `load`. */
  onChange(): void;
  /** With the statement, when a value block in it is selected. */
  onSelect(blockId: string | null): void;
}

function addPart(parent: HTMLElement, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

export class Editor {
  private readonly root: HTMLElement;
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly sheet: Sheet;
  private readonly breakpoints: BreakpointDots;
  private readonly sizeWatcher: ResizeObserver;
  private readonly listeners = new AbortController();
  private marks: readonly Problem[] = [];
  private runningId: string | null = null;
  private litId: string | null = null;
  /** Outlasts Blockly's own selection, which ends when the focus goes to another panel. */
  private selectedId: string | null = null;
  private lastSaved = "";

  constructor(
    host: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    this.root = addPart(host, "editor");
    const canvas = addPart(this.root, "editor-canvas");
    const vocabulary = createVocabulary(options.kinds, options.allowed);
    const hasCategories = !vocabulary.isPlain && !options.offersNoBlocks;
    const workspace = view.injectWorkspace(canvas, options.readOnly ?? false, hasCategories);
    this.workspace = workspace;
    this.sheet = new Sheet(workspace, vocabulary);
    this.breakpoints = new BreakpointDots(workspace, (id) => this.blockNumber(id) !== null);
    if (!options.readOnly && !options.offersNoBlocks) {
      if (vocabulary.isPlain) workspace.updateToolbox(shelfContents(vocabulary));
      else fillCategories(workspace, vocabulary);
    }
    fillRail(addPart(this.root, "editor-rail"), workspace, {
      zoom: (steps) => this.zoom(steps),
      fit: () => view.showAll(workspace),
      deleteSelected: () => this.edit(() => this.block(this.selectedId)?.checkAndDelete()),
    });

    const { signal } = this.listeners;
    watchTaps(workspace, signal, (block) => {
      view.renderAfter(() => join(block, this.block(this.selectedId), this.sheet.start));
      this.reveal(block.id);
    });
    if (options.offersNoBlocks) dragBlocksSingly(workspace, signal);
    workspace.addChangeListener((event) => this.onEvent(event));
    canvas.addEventListener("focusin", (event) => this.onFocus(event), { signal });
    canvas.addEventListener("keydown", (event) => this.onKey(event), { signal });
    document.fonts.addEventListener("loadingdone", () => view.remeasure(workspace), { signal });
    this.sizeWatcher = new ResizeObserver(() => view.fitToHost(workspace));
    this.sizeWatcher.observe(canvas);
    this.lastSaved = JSON.stringify(this.save());
    view.fitToHost(workspace);
    view.scrollToStart(workspace);
  }

  /** The stack under the start block. */
  program(): Program {
    return this.sheet.program();
  }

  /** What is wrong in that stack. */
  problems(): Problem[] {
    return this.sheet.problems();
  }

  looseBlockCount(): number {
    return this.sheet.looseBlockCount();
  }

  /** From 1, as in the log's "block 3"; null for a block that is not in the program. */
  blockNumber(blockId: string): number | null {
    return this.sheet.blockNumber(blockId);
  }

  /** Everything, loose and invalid blocks too. */
  save(): SavedWorkspace {
    return this.sheet.save();
  }

  /** Throws, and leaves the blocks as they were, if `saved` cannot be read. */
  load(saved: unknown): void {
    this.endGestures();
    view.renderAfter(() => this.sheet.load(saved));
    this.lastSaved = JSON.stringify(this.save());
    this.marks = [];
    this.redraw();
    view.scrollToStart(this.workspace);
  }

  /** As `load`, but an edit: one step to undo. */
  replace(saved: unknown): void {
    this.endGestures();
    view.renderAfter(() => this.sheet.replace(saved));
    this.settle();
    view.scrollToStart(this.workspace);
  }

  /** Replaces every block, as one step to undo. */
  loadProgram(program: Program): void {
    this.endGestures();
    view.renderAfter(() => this.sheet.loadProgram(program));
    this.settle();
    view.scrollToStart(this.workspace);
  }

  /** Shows these nodes, with their ids, as one step to undo. Loose blocks and the view stay. */
  showNodes(nodes: ProgramNode[]): void {
    this.endGestures();
    view.renderAfter(() => this.sheet.loadProgram({ nodes }, this.save().loose));
    this.settle();
  }

  /** Shows which block matches a line of Python. It takes neither the focus nor the selection. */
  light(blockId: string | null): void {
    this.block(this.litId)?.removeClass("is-lit");
    this.litId = blockId;
    this.block(blockId)?.addClass("is-lit");
    this.scrollTo(blockId);
  }

  /** Adds blocks after the selected one, else at the program's end. */
  insert(nodes: ProgramNode[]): void {
    this.endGestures();
    const last = view.renderAfter(() => this.sheet.insert(nodes, this.selectedId));
    this.settle();
    if (!last) return;
    if (this.selectedId !== null) this.select(last.id);
    this.scrollTo(last.id);
  }

  /** Shows which block is running. */
  highlight(blockId: string | null): void {
    if (blockId === this.runningId) return;
    this.block(this.runningId)?.removeClass("is-running");
    this.runningId = blockId;
    this.block(blockId)?.addClass("is-running");
    this.scrollTo(blockId);
  }

  /** Puts a dot on the blocks where a run will pause. */
  showBreakpoints(blockIds: readonly string[]): void {
    this.breakpoints.ids = blockIds;
    this.breakpoints.draw();
  }

  /** Once this is set, a block's menu and F9 ask for a breakpoint. */
  set onToggleBreakpoint(toggle: (blockId: string) => void) {
    this.breakpoints.onToggle = toggle;
  }

  /** Writes the server's errors, or a refusal, on their blocks until the next edit. */
  markProblems(problems: readonly Problem[]): void {
    this.marks = problems;
    this.redraw();
    this.scrollTo(problems[0]?.sourceBlockId ?? null);
  }

  /** Scrolls to a block, selects it and gives it the keyboard. */
  reveal(blockId: string): void {
    if (!this.block(blockId)) return;
    this.select(blockId);
    // A panel that is being brought forward takes no focus until it has been drawn.
    queueMicrotask(() => {
      const block = this.block(blockId);
      if (block) Blockly.getFocusManager().focusNode(block);
      this.scrollTo(blockId);
    });
  }

  /** Each step is one press of the zoom button; negative steps zoom out. */
  zoom(steps: number): void {
    view.zoomBy(this.workspace, steps);
  }

  /** Stops the student's edits for a while. */
  setLocked(on: boolean): void {
    if (this.options.readOnly || on === this.workspace.isReadOnly()) return;
    if (on) this.endGestures();
    this.workspace.setIsReadOnly(on);
    this.root.classList.toggle("is-locked", on);
  }

  undo(): void {
    this.edit(() => this.workspace.undo(false));
  }

  redo(): void {
    this.edit(() => this.workspace.undo(true));
  }

  dispose(): void {
    this.endGestures();
    this.listeners.abort();
    this.sizeWatcher.disconnect();
    this.workspace.dispose();
    this.root.remove();
  }

  private block(id: string | null): Blockly.BlockSvg | null {
    return id === null ? null : this.workspace.getBlockById(id);
  }

  private scrollTo(id: string | null): void {
    const block = this.block(id);
    if (block) view.scrollTo(block);
  }

  private edit(action: () => void): void {
    if (this.workspace.isReadOnly()) return;
    this.endGestures();
    view.renderAfter(action);
    this.settle();
  }

  private endGestures(): void {
    const mover = Blockly.KeyboardMover.mover;
    if (this.workspace.isDragging() && mover.isMoving()) mover.abortMove();
    this.workspace.cancelCurrentGesture();
    this.workspace.hideChaff();
  }

  private onEvent(event: Blockly.Events.Abstract): void {
    if (this.listeners.signal.aborted) return;
    if (event instanceof Blockly.Events.Click && !event.blockId) this.select(null);
    if (event.isUiEvent && !(event instanceof Blockly.Events.BlockDrag)) return;
    if (event instanceof Blockly.Events.BlockDrag && !event.isStart) this.refocus(event.blockId);
    if (!this.workspace.isDragging()) this.settle();
  }

  /** Blockly reorders its SVG a frame into a move, which blurs a block put down by then. */
  private refocus(id: string | undefined): void {
    if (document.activeElement !== document.body) return;
    const element = this.block(id ?? null)?.getFocusableElement();
    element?.focus({ preventScroll: true });
  }

  private onKey({ key }: KeyboardEvent): void {
    if (key === "F9") this.breakpoints.toggle(this.block(this.selectedId));
  }

  private onFocus({ target }: FocusEvent): void {
    const group = target instanceof Element ? target.closest<SVGElement>(".blocklyBlock") : null;
    const focused = this.block(group?.dataset.id ?? null);
    const block = focused?.isShadow() ? focused.getParent() : focused;
    if (block) this.select(block === this.sheet.start ? null : block.id);
  }

  private select(id: string | null): void {
    if (id === this.selectedId) return;
    this.block(this.selectedId)?.removeClass("is-selected");
    this.selectedId = id;
    const block = this.block(id);
    block?.addClass("is-selected");
    this.options.onSelect(block ? statementOf(block).id : id);
  }

  /** Blockly sends many events for one edit, so only a real difference counts as a change. */
  private settle(): void {
    const saved = JSON.stringify(this.save());
    const hasChanged = saved !== this.lastSaved;
    this.lastSaved = saved;
    if (hasChanged) this.marks = [];
    this.redraw();
    if (hasChanged) this.options.onChange();
  }

  private redraw(): void {
    view.renderAfter(() => drawFlags(this.sheet, this.marks));
    this.breakpoints.draw();
    this.block(this.runningId)?.addClass("is-running");
    this.block(this.litId)?.addClass("is-lit");
    const selected = this.block(this.selectedId);
    if (selected) selected.addClass("is-selected");
    else this.select(null);
  }
}

export function createEditor(host: HTMLElement, options: EditorOptions): Editor {
  return new Editor(host, options);
}
