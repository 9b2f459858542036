import { batch, computed, signal } from "@preact/signals";
import type { Program } from "../../api/types";
import type { Editor } from "../../editor";
import { programKey } from "../program-key";
import type { WorkspaceStore } from "./store";

/** The student's blocks: what the editor holds, kept in a store. */
export class Workspace {
  readonly phase = signal<"loading" | "ready" | "failed">("loading");
  readonly program = signal<Program>({ nodes: [] });
  readonly key = computed(() => programKey(this.program.value));
  readonly looseBlockCount = signal(0);
  private isStarting = false;
  private isFreshStart = false;

  constructor(
    private readonly editor: Editor,
    readonly store: WorkspaceStore,
    private readonly starter: Program | null,
  ) {}

  /** Opens the stored copy, or the starter if there is none. Nothing is saved until this works. */
  async load(): Promise<void> {
    this.phase.value = "loading";
    try {
      const saved = await this.store.load();
      this.isStarting = saved === null;
      if (saved === null) {
        this.backToStarter();
        // Loading forgets the undo history, so that a first Undo does not take the starter away.
        this.editor.load(this.editor.save());
      } else this.editor.load(saved);
      this.read();
      this.phase.value = "ready";
    } catch {
      this.phase.value = "failed";
    }
  }

  async startAnew(): Promise<void> {
    // If the old copy cannot be moved it stays, and the load fails as before.
    await this.store.setAside?.().catch(() => {});
    await this.load();
  }

  /** Shows another saved workspace without saving it. Throws, changing nothing, if unreadable. */
  replace(saved: object): void {
    this.editor.load(saved);
    this.isStarting = false;
    this.read();
  }

  /** Shows other blocks and saves them, as one step to undo. Throws, changing nothing, if unreadable. */
  restore(saved: object): void {
    this.isStarting = false;
    this.asFreshStart(() => this.editor.replace(saved));
  }

  backToStarter(): void {
    this.asFreshStart(() => this.editor.loadProgram(this.starter ?? { nodes: [] }));
  }

  edited(): void {
    if (this.phase.peek() !== "ready") return;
    const before = this.key.peek();
    const program = this.read();
    // The editor reports placing the starter a moment later, and that is no work of the student's.
    this.isStarting &&= before === this.key.peek() && this.looseBlockCount.peek() === 0;
    if (this.isStarting) return;
    this.store.save(this.editor.save(), { program, isFreshStart: this.isFreshStart });
  }

  /** The program as it stands now, even if the editor has yet to report the last edit. */
  read(): Program {
    const program = this.editor.program();
    batch(() => {
      if (JSON.stringify(program) !== JSON.stringify(this.program.peek())) {
        this.program.value = program;
      }
      this.looseBlockCount.value = this.editor.looseBlockCount();
    });
    return program;
  }

  private asFreshStart(change: () => void): void {
    this.isFreshStart = true;
    try {
      change();
    } finally {
      this.isFreshStart = false;
    }
  }
}
