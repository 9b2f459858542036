import type { ComponentType } from "preact";
import type { AnyProgram } from "../../api/types";
import type { Workbench } from "../workbench";

export interface Change {
  program: AnyProgram;
  /** The blocks were replaced wholesale, so those before them are worth keeping. */
  isFreshStart: boolean;
}

/** Keeps what `Editor.save()` gives: every block, loose and invalid ones too. */
export interface WorkspaceStore {
  /** Null when nothing was ever saved. Rejects when that is not known, or the copy is unreadable. */
  load(): Promise<object | null>;
  /** Called on every edit, and never before a load has succeeded. Reports through `Status`. */
  save(workspace: object, change: Change): void;
  /** Moves a copy that cannot be opened out of harm's way, so that the student can start anew. */
  setAside?(): Promise<void>;
  /** Says whether the work is safe. Shown beside Undo and Redo. */
  Status: ComponentType<{ bench: Workbench }>;
  /** Shown under the blocks. */
  Notices?: ComponentType<{ bench: Workbench }>;
  /** Called once, before the first load. */
  attach?(bench: Workbench): void;
  dispose?(): void;
}
