import type { ComponentType } from "preact";

/** Keeps what `Editor.save()` gives: every block, loose and invalid ones too. */
export interface WorkspaceStore {
  /** Null when nothing was ever saved. Rejects when that is not known, or the copy is unreadable. */
  load(): Promise<object | null>;
  /** Called on every edit, and never before a load has succeeded. Reports through `Status`. */
  save(workspace: object): void;
  /** Moves a copy that cannot be opened out of harm's way, so that the student can start anew. */
  setAside?(): Promise<void>;
  /** Says whether the work is safe. Shown beside Undo and Redo. */
  Status: ComponentType;
  dispose?(): void;
}
