import { signal } from "@preact/signals";
import type { WorkbenchSetup } from "../../api/types";
import { t } from "../../i18n";
import type { WorkspaceStore } from "./store";

export function storageKey({ person, challenge, context }: WorkbenchSetup): string {
  return ["rigroom.workspace", person?.id ?? "anyone", challenge.slug, context].join("/");
}

/** Keeps the workspace in this browser. */
export class LocalStore implements WorkspaceStore {
  readonly state = signal<"untouched" | "saved" | "full" | "blocked">("untouched");

  constructor(private readonly key: string) {}

  async load(): Promise<object | null> {
    let text: string | null;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      this.state.value = "blocked";
      return null;
    }
    if (text === null) return null;
    const workspace: unknown = JSON.parse(text);
    if (typeof workspace !== "object" || workspace === null) throw new Error("Not a workspace.");
    return workspace;
  }

  save(workspace: object): void {
    // What could not be read is not written over.
    if (this.state.peek() === "blocked") return;
    try {
      localStorage.setItem(this.key, JSON.stringify(workspace));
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
