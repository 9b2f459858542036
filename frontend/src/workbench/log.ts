import { signal } from "@preact/signals";
import type { LogLine } from "../api/types";

export const LOG_LIMIT = 200;

export interface LogEntry extends LogLine {
  id: number;
  at: Date;
}

/** The latest lines, each with its time of day. */
export class Log {
  readonly entries = signal<readonly LogEntry[]>([]);
  private count = 0;

  add(lines: readonly LogLine[]): void {
    const at = new Date();
    const added = lines.slice(-LOG_LIMIT).map((line) => ({ ...line, at, id: ++this.count }));
    this.entries.value = [...this.entries.peek(), ...added].slice(-LOG_LIMIT);
  }

  say(level: LogLine["level"], text: string): void {
    this.add([{ level, text, sourceBlockId: null }]);
  }
}
