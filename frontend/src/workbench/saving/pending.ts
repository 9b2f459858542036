const LONGEST_WAIT_MS = 180 * 24 * 3600 * 1000;

interface Write {
  person: string;
  madeAt: number;
}

/** Writes of one kind that the server has yet to confirm, kept in this browser under their person. */
export class Pending<Item extends Write> {
  constructor(
    private readonly prefix: string,
    private readonly nameOf: (item: Item) => string,
    private readonly order = (a: Item, b: Item) => a.madeAt - b.madeAt,
  ) {}

  /** False if the browser's storage is full or blocked. */
  remember(item: Item): boolean {
    try {
      localStorage.setItem(this.keyOf(item), JSON.stringify(item));
      return true;
    } catch {
      return false;
    }
  }

  forget(item: Item): void {
    try {
      localStorage.removeItem(this.keyOf(item));
    } catch {
      // Storage that is blocked holds nothing.
    }
  }

  /** Oldest first. */
  of(person: string): Item[] {
    return this.all().filter((item) => item.person === person);
  }

  forgetAllOf(person: string): void {
    for (const item of this.of(person)) this.forget(item);
  }

  forgetAbandoned(): void {
    for (const item of this.all()) {
      if (Date.now() - item.madeAt > LONGEST_WAIT_MS) this.forget(item);
    }
  }

  private all(): Item[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .flatMap((key) => this.read(key))
        .sort(this.order);
    } catch {
      return [];
    }
  }

  private read(key: string): Item[] {
    try {
      const item = JSON.parse(localStorage.getItem(key) ?? "") as Item;
      return this.keyOf(item) === key ? [item] : [];
    } catch {
      return [];
    }
  }

  private keyOf(item: Item): string {
    return `${this.prefix}${item.person}/${this.nameOf(item)}`;
  }
}
