/** One teacher's unsent work on one assignment. Where storage is forbidden, the page alone has it. */
export class Shelf {
  constructor(private readonly prefix: string) {}

  get<T>(key: string): T | null {
    return attempt(() => JSON.parse(localStorage.getItem(this.prefix + key) ?? "null"), null);
  }

  /** In the order of their keys. */
  all<T>(start: string): T[] {
    return attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(this.prefix + start))
      .sort()
      .flatMap((key) => this.get<T>(key.slice(this.prefix.length)) ?? []);
  }

  put(key: string, value: unknown): void {
    attempt(() => localStorage.setItem(this.prefix + key, JSON.stringify(value)), undefined);
  }

  remove(key: string): void {
    attempt(() => localStorage.removeItem(this.prefix + key), undefined);
  }
}

function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}
