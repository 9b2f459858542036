import { request } from "../../api/http";
import type { CopyList, CopySummary, CopyView } from "../../api/types";
import type { Autosave } from "./autosave";
import { workspacePath } from "./unsent";

/** A workspace's named copies and history, on the server. */
export class Copies {
  private readonly path: string;

  constructor(readonly autosave: Autosave) {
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
    const { news } = this.autosave;
    const seen = news.peek().map((copy) => copy.id);
    await Promise.all(seen.map((id) => request("POST", `workspace-copies/${id}/seen`)));
    news.value = news.peek().filter((copy) => !seen.includes(copy.id));
  }
}
