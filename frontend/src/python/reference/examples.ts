/** Writes examples out of what one challenge opens, so that each can be copied and run there. */
export class Examples {
  constructor(
    private readonly allowed: string[],
    /** One command. */
    readonly act: string,
    /** A question for a sensor, if there are sensors. */
    readonly sensed: string | undefined,
  ) {}

  /** Whether any of these groups is open. */
  opens(...groups: string[]): boolean {
    return groups.some((group) => this.allowed.includes(group));
  }

  get condition(): string {
    return this.sensed ?? "3 > 2";
  }

  /** A line that uses a value, with what that comes to as a comment. */
  using(value: string, result?: string): string {
    const kept = this.opens("variables") ? `answer = ${value}` : value;
    return `${this.opens("print") ? `print(${value})` : kept}${result ? `  # ${result}` : ""}`;
  }

  /** A decision on `condition`, or where nothing can decide, a use of `value`. */
  asking(condition: string, value = condition): string {
    if (this.opens("if")) return `if ${condition}:\n    ${this.act}`;
    // A loop on any other question might never end.
    const isLoop = this.opens("while") && condition === this.sensed;
    if (isLoop) return `while ${condition}:\n    ${this.act}`;
    return this.using(this.opens("while") ? condition : value);
  }

  /** A loop around these lines. */
  looping(...lines: string[]): string {
    const heading = this.opens("for") ? "for i in range(3):" : `while ${this.condition}:`;
    return [heading, ...lines].join("\n    ");
  }
}
