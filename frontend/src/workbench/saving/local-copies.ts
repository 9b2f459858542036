import { signal } from "@preact/signals";
import type { CopySummary, CopyView } from "../../api/types";
import { countBlocks } from "../../editor/saved";
import { t } from "../../i18n";
import type { Copies } from "./copies";

/** Of each kind that is made unasked. Every challenge shares the browser's few megabytes. */
const MOST_KEPT = 10;

interface Copy extends CopyView {
  isNews: boolean;
}

/** A workspace's copies and history, in this browser. */
export class LocalCopies implements Copies {
  readonly news = signal<readonly CopySummary[]>([]);

  constructor(private readonly key: string) {
    this.news.value = this.read().filter((copy) => copy.isNews);
  }

  /** Throws if the browser will not store it. */
  keep(kind: CopySummary["kind"], blocksText: string, name = ""): void {
    const blocks = JSON.parse(blocksText);
    const earlier = this.read();
    const copy: Copy = {
      id: Math.max(Date.now(), (earlier[0]?.id ?? 0) + 1),
      kind,
      name,
      savedAt: new Date().toISOString(),
      blockCount: countBlocks(blocks),
      blocks,
      isNews: kind === "conflict",
    };
    const alike = earlier.filter((other) => other.kind === kind);
    const dropped = kind === "named" ? [] : alike.slice(MOST_KEPT - 1);
    this.write([copy, ...earlier.filter((other) => !dropped.includes(other))]);
  }

  async list(): Promise<CopySummary[]> {
    return this.read();
  }

  async make(name: string, blocks: object): Promise<CopySummary[]> {
    try {
      this.keep("named", JSON.stringify(blocks), name.trim());
    } catch {
      throw new Error(t("This browser cannot keep a copy. Download your blocks instead."));
    }
    return this.read();
  }

  async blocksOf({ id }: CopySummary): Promise<object> {
    const copy = this.read().find((other) => other.id === id);
    if (!copy) throw new Error(t("That copy is no longer there."));
    return copy.blocks;
  }

  async remove({ id }: CopySummary): Promise<void> {
    this.write(this.read().filter((copy) => copy.id !== id));
  }

  async markSeen(): Promise<void> {
    this.write(this.read().map((copy) => ({ ...copy, isNews: false })));
  }

  private read(): Copy[] {
    try {
      return [...JSON.parse(localStorage.getItem(this.key) ?? "[]")];
    } catch {
      return [];
    }
  }

  private write(copies: Copy[]): void {
    localStorage.setItem(this.key, JSON.stringify(copies));
    this.news.value = copies.filter((copy) => copy.isNews);
  }
}
