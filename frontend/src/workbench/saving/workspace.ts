import { batch, computed, signal } from "@preact/signals";
import type { AnyProgram, ProgramNode } from "../../api/types";
import type { Editor } from "../../editor";
import type { Face, SavedWorkspace } from "../../editor/saved";
import { programKey } from "../program-key";
import type { WorkspaceStore } from "./store";

interface Text {
  python: string;
  /** The blocks that say the same, as JSON. Null until they have been made from it. */
  mirror: string | null;
}

/**
 * The student's work, kept in a store: blocks, and maybe text. Text is the program from the first
 * key that is typed, whether it compiles or not, until a block that was made from it is changed.
 */
export class Workspace {
  readonly phase = signal<"loading" | "ready" | "failed">("loading");
  readonly face = signal<Face>("blocks");
  readonly program = signal<AnyProgram>({ nodes: [] });
  readonly key = computed(() => programKey(this.program.value));
  /** The student's own text, while that is the program. */
  readonly python = computed(() => {
    const program = this.program.value;
    return "python" in program ? program.python : null;
  });
  /** Whether the blocks are older than the text, and so must not be edited. */
  readonly areBlocksBehind = computed(() => this.text.value?.mirror === null);
  readonly looseBlockCount = signal(0);
  /** Whether the last edit was typed, which says whose Undo is meant when both faces show. */
  wasTyped = false;
  /** It outlasts a change of the blocks, so that undoing the change brings it back as typed. */
  private readonly text = signal<Text | null>(null);
  /** What a fresh start replaced, until the next edit, where the blocks' own Undo would not do. */
  private replaced: SavedWorkspace | null = null;
  private isStarting = false;
  private isRearranging = false;

  constructor(
    private readonly editor: Editor,
    readonly store: WorkspaceStore,
    private readonly starter: AnyProgram | null,
  ) {}

  /** Opens the stored copy, or the starter if there is none. Nothing is saved until this works. */
  async load(): Promise<void> {
    this.phase.value = "loading";
    try {
      const saved = await this.store.load();
      if (saved === null) this.backToStarter();
      // Loading forgets the undo history, so that a first Undo does not take the starter away.
      this.replace(saved ?? this.save());
      this.isStarting = saved === null;
      this.phase.value = "ready";
    } catch {
      this.phase.value = "failed";
    }
  }

  /** Resolves once the blocks have loaded, or failed to. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.phase.subscribe((phase) => {
        if (phase !== "loading") resolve();
      });
    });
  }

  async startAnew(): Promise<void> {
    // If the old copy cannot be moved it stays, and the load fails as before.
    await this.store.setAside?.().catch(() => {});
    await this.load();
  }

  /** Everything, loose blocks and text that does not compile too. */
  save(): SavedWorkspace {
    const program = this.read();
    const face = this.face.peek();
    return {
      ...this.editor.save(),
      ...(face !== "blocks" && { face }),
      ...("python" in program && { face, python: program.python }),
    };
  }

  /** Shows another saved workspace without saving it. Throws, changing nothing, if unreadable. */
  replace(saved: object): void {
    this.rearrange(() => {
      this.editor.load(saved);
      this.takeTextOf(saved);
    });
    this.isStarting = false;
    this.replaced = null;
  }

  /** Shows other work and saves it, as one step to undo. Throws, changing nothing, if unreadable. */
  restore(saved: object): void {
    this.isStarting = false;
    this.startAfresh(() => {
      this.editor.replace(saved);
      this.takeTextOf(saved);
    });
  }

  /** Replaces all the work with a program, as one step to undo. */
  loadProgram(program: AnyProgram): void {
    this.startAfresh(() => {
      const isText = "python" in program;
      this.editor.loadProgram(isText ? { nodes: [] } : program);
      this.text.value = isText ? { python: program.python, mirror: null } : null;
      if (isText && this.face.peek() === "blocks") this.face.value = "python";
    });
  }

  backToStarter(): void {
    this.loadProgram(this.starter ?? { nodes: [] });
  }

  /** Gives up the text, which goes into the history, for the blocks from before it. */
  backToBlocks(): void {
    this.startAfresh(() => {
      this.text.value = null;
      this.face.value = "blocks";
    });
  }

  /** False if the last change was no fresh start to or from text. */
  undoFreshStart(): boolean {
    const { replaced } = this;
    if (replaced) this.restore(replaced);
    this.replaced = null;
    return replaced !== null;
  }

  /** The blocks alone may be shown only while they are not behind. */
  show(face: Face): void {
    if (face === this.face.peek()) return;
    this.face.value = face;
    this.keep();
  }

  type(python: string): void {
    if (this.phase.peek() !== "ready") return;
    this.replaced = null;
    this.wasTyped = true;
    this.rearrange(() => {
      this.text.value = { python, mirror: null };
    });
    this.isStarting = false;
    this.keep();
  }

  /** Shows the text's nodes as blocks. The text stays the program, so there is nothing to save. */
  mirror(nodes: ProgramNode[]): void {
    const python = this.python.peek();
    if (python === null) return;
    this.rearrange(() => {
      this.editor.showNodes(nodes);
      this.text.value = { python, mirror: JSON.stringify(this.editor.program()) };
    });
  }

  /** The editor calls this when the blocks have changed. */
  edited(): void {
    if (this.phase.peek() !== "ready" || this.isRearranging) return;
    const before = this.key.peek();
    this.read();
    this.replaced = null;
    this.wasTyped = false;
    // The editor reports placing the starter a moment later, and that is no work of the student's.
    this.isStarting &&= before === this.key.peek() && this.looseBlockCount.peek() === 0;
    this.keep();
  }

  /** The program as it stands now, even if the editor has yet to report the last edit. */
  read(): AnyProgram {
    const blocks = this.editor.program();
    const text = this.text.peek();
    const isText = text && (text.mirror === null || text.mirror === JSON.stringify(blocks));
    const program = isText ? { python: text.python } : blocks;
    batch(() => {
      if (JSON.stringify(program) !== JSON.stringify(this.program.peek())) {
        this.program.value = program;
      }
      this.looseBlockCount.value = this.editor.looseBlockCount();
    });
    return program;
  }

  private takeTextOf({
    python,
    face = python === undefined ? "blocks" : "python",
  }: Partial<SavedWorkspace>): void {
    const mirror = face === "blocks" ? JSON.stringify(this.editor.program()) : null;
    this.text.value = python === undefined ? null : { python, mirror };
    this.face.value = face;
  }

  /** Changes blocks and text together, so that nothing sees or saves the one without the other. */
  private rearrange(change: () => void): void {
    batch(() => {
      this.isRearranging = true;
      try {
        change();
      } finally {
        this.isRearranging = false;
      }
      this.read();
    });
  }

  private startAfresh(change: () => void): void {
    const [before, key] = [this.save(), this.key.peek()];
    this.rearrange(change);
    const after = this.save();
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    this.replaced = (before.face ?? after.face) ? before : null;
    this.isStarting &&= key === this.key.peek();
    this.keep(true);
  }

  private keep(isFreshStart = false): void {
    if (this.phase.peek() !== "ready" || this.isStarting) return;
    this.store.save(this.save(), { program: this.read(), isFreshStart });
  }
}
