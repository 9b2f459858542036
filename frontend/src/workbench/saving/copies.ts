import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { request } from "../../api/http";
import type { CopyList, CopySummary, CopyView } from "../../api/types";
import type { Autosave } from "./autosave";
import { workspacePath } from "./unsent";

/** A workspace's named copies and history. */
export interface Copies {
  /** Other versions that were set aside, and that the student has yet to hear of. */
  readonly news: ReadonlySignal<readonly CopySummary[]>;
  /** Newest first, as `make` gives them too. */
  list(): Promise<CopySummary[]>;
  make(name: string, blocks: object): Promise<CopySummary[]>;
  blocksOf(copy: CopySummary): Promise<object>;
  remove(copy: CopySummary): Promise<void>;
  markSeen(): Promise<void>;
}

export class ServerCopies implements Copies {
  readonly news;
  /** The answer to a save may come late, and still hold news that has since been seen. */
  private readonly seen = signal<readonly CopySummary["id"][]>([]);
  private readonly path: string;

  constructor(private readonly autosave: Autosave) {
    this.news = computed(() =>
      autosave.news.value.filter(({ id }) => !this.seen.value.includes(id)),
    );
    this.path = `${workspacePath(autosave.address)}/copies`;
  }

  async list(): Promise<CopySummary[]> {
    return (await request<CopyList>("GET", `${this.path}?${this.autosave.query()}`)).items;
  }

  async make(name: string, blocks: object): Promise<CopySummary[]> {
    const body = { ...this.autosave.address, name, blocks };
    return (await request<CopyList>("POST", this.path, body)).items;
  }

  async blocksOf(copy: CopySummary): Promise<object> {
    return (await request<CopyView>("GET", `workspace-copies/${copy.id}`)).blocks;
  }

  async remove(copy: CopySummary): Promise<void> {
    await request("DELETE", `workspace-copies/${copy.id}`);
  }

  async markSeen(): Promise<void> {
    const seen = this.news.peek().map((copy) => copy.id);
    await Promise.all(seen.map((id) => request("POST", `workspace-copies/${id}/seen`)));
    this.seen.value = [...this.seen.peek(), ...seen];
  }
}
