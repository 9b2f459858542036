import type { Signal } from "@preact/signals";
import { request } from "../../api/http";
import type { CopyList, CopySummary, CopyView } from "../../api/types";
import type { Autosave } from "./autosave";
import { workspacePath } from "./unsent";

/** A workspace's named copies and history. */
export interface Copies {
  /** Other versions that were set aside, and that the student has yet to hear of. */
  readonly news: Signal<readonly CopySummary[]>;
  /** Newest first, as `make` gives them too. */
  list(): Promise<CopySummary[]>;
  make(name: string, blocks: object): Promise<CopySummary[]>;
  blocksOf(copy: CopySummary): Promise<object>;
  remove(copy: CopySummary): Promise<void>;
  markSeen(): Promise<void>;
}

export class ServerCopies implements Copies {
  readonly news;
  private readonly path: string;

  constructor(private readonly autosave: Autosave) {
    this.news = autosave.news;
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
    const { news } = this;
    const seen = news.peek().map((copy) => copy.id);
    await Promise.all(seen.map((id) => request("POST", `workspace-copies/${id}/seen`)));
    news.value = news.peek().filter((copy) => !seen.includes(copy.id));
  }
}
