import { signal } from "@preact/signals";
import type { WorkbenchSetup } from "../../api/types";
import { t } from "../../i18n";
import type { Workbench } from "../workbench";
import { LocalCopies } from "./local-copies";
import type { Change, WorkspaceStore } from "./store";

export function storageKey({ person, challenge, context }: WorkbenchSetup): string {
  return ["rigroom.workspace", person?.id ?? "anyone", challenge.slug, context].join("/");
}

/** Keeps the workspace in this browser, and its tabs in step. */
export class LocalStore implements WorkspaceStore {
  readonly state = signal<"untouched" | "saved" | "full" | "blocked">("untouched");

  readonly copies: LocalCopies;
  /** What was stored when this tab last looked, which the blocks on screen are built on. */
  private seen: string | null = null;

  constructor(private readonly key: string) {
    this.copies = new LocalCopies(`${key}/copies`);
  }

  async load(): Promise<object | null> {
    let text: string | null;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      this.state.value = "blocked";
      return null;
    }
    this.seen = text;
    if (text === null) return null;
    const workspace: unknown = JSON.parse(text);
    if (typeof workspace !== "object" || workspace === null) throw new Error("Not a workspace.");
    return workspace;
  }

  save(workspace: object, change?: Change): void {
    // What could not be read is not written over.
    if (this.state.peek() === "blocked") return;
    try {
      const stored = localStorage.getItem(this.key);
      const text = JSON.stringify(workspace);
      if (stored !== null && stored !== text) {
        if (stored !== this.seen) this.copies.keep("conflict", stored);
        else if (change?.isFreshStart) this.copies.keep("history", stored);
      }
      localStorage.setItem(this.key, text);
      this.seen = text;
      this.state.value = "saved";
    } catch {
      this.state.value = "full";
    }
  }

  async setAside(): Promise<void> {
    const text = localStorage.getItem(this.key);
    if (text !== null) localStorage.setItem(`${this.key}/unreadable/${Date.now()}`, text);
    localStorage.removeItem(this.key);
  }

  attach(bench: Workbench): void {
    const catchUp = (): void => {
      // Blocks that could not be stored are nowhere but on this screen.
      if (bench.workspace.phase.peek() !== "ready" || this.state.peek() === "full") return;
      try {
        const stored = localStorage.getItem(this.key);
        if (stored === null || stored === this.seen) return;
        bench.workspace.replace(JSON.parse(stored));
        this.seen = stored;
        bench.log.say(
          "info",
          t("Newer blocks were loaded. They were saved in another tab or on another computer."),
        );
      } catch {
        // The blocks on screen stay, and the next edit keeps the others as a copy.
      }
    };
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    for (const type of ["focus", "pageshow"]) addEventListener(type, catchUp, options);
    document.addEventListener("visibilitychange", catchUp, options);
    bench.onDispose(() => listeners.abort());
  }

  readonly Status = () => {
    const state = this.state.value;
    if (state === "untouched") return null;
    if (state === "saved") return <span class="muted">{t("Saved in this browser")}</span>;
    return (
      <p class="notice error" role="alert">
        {state === "full"
          ? t("Not saved: this browser's storage is full. Keep this page open.")
          : t("Not saved: this browser does not allow saving. Keep this page open.")}
      </p>
    );
  };
}
