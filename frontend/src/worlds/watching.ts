import { computed, effect, signal, untracked } from "@preact/signals";
import { RequestError, request } from "../api/http";
import type { Result, ShownWorld } from "../api/types";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { programKey } from "../workbench/program-key";
import type { Verdict } from "./Strip";
import type { World } from "./worlds";

/** A student's choice of world, and what is known of how their program does in each. */
export class Watching {
  /** Why the last press did not show a world. */
  readonly notice = signal("");
  readonly openable = computed(() => this.bench.submissions?.lastScored.value?.openableWorld);
  /** They outlast the run that gave them, which ends when another world is picked. */
  private readonly known = signal(new Map<number, Verdict & { key: string | null }>());
  readonly verdicts = computed(() => {
    const now = this.bench.workspace.key.value;
    const entries = [...this.known.value];
    return new Map(entries.map(([world, each]) => [world, { ...each, isOld: each.key !== now }]));
  });
  private picks = 0;

  constructor(readonly bench: Workbench) {}

  /** Returns clean-ups. */
  start(): (() => void)[] {
    const { run, submissions } = this.bench;
    return [
      run.result.subscribe((result) => {
        const program = run.program.peek();
        this.learn(result, program && programKey(program));
      }),
      effect(() => {
        const [scored, latest] = [submissions?.lastScored.value, submissions?.latest.peek()];
        // A score from an earlier visit is of a program that this page has not seen.
        const key = latest && latest.id === scored?.id ? latest.key : null;
        untracked(() => this.learn(scored?.result ?? null, key));
      }),
      this.openable.subscribe((openable) => this.lockAllBut(openable)),
      run.state.subscribe(() => this.say("")),
      this.bench.announcement.subscribe(() => this.say("")),
    ];
  }

  async pick({ number, challenge }: World): Promise<void> {
    const { run, link, worlds } = this.bench;
    const pick = ++this.picks;
    this.bench.announcement.value = "";
    this.say("");
    if (!challenge && number !== this.openable.peek()) return this.say(this.explainLock());
    if (link.status.peek() !== "online") return this.say(t("Connection lost. Reconnecting…"));
    if (challenge && number === worlds.number.peek()) return;
    if (!challenge && !((await this.unlock(number)) && pick === this.picks)) return;
    const plays = !challenge || run.state.peek() === "running";
    const isTried = this.verdicts.peek().get(number)?.isOld === false;
    this.bench.problems.value = [];
    this.bench.send({ type: "world", world: number });
    if (plays) this.bench.start("run");
    // A verdict is picked in order to see how it came about.
    else if (isTried) this.bench.play("test");
  }

  private say(words: string): void {
    this.notice.value = words;
  }

  private explainLock(): string {
    return this.bench.submissions
      ? t("This world is hidden. Submit tries your program in it, and tells you if it passed.")
      : t("This world is hidden.");
  }

  private async unlock(number: number): Promise<boolean> {
    const { challenge, context } = this.bench.setup;
    const query = new URLSearchParams({ version: String(challenge.version), context });
    try {
      const address = `challenges/${challenge.slug}/worlds/${number}?${query}`;
      this.bench.worlds.unlock(number, await request<ShownWorld>("GET", address));
      return true;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.say(error.message);
      return false;
    }
  }

  /** Only the latest score holds a world open. */
  private lockAllBut(openable: number | undefined): void {
    const { worlds, setup } = this.bench;
    for (const { number, challenge } of worlds.all.peek()) {
      const entry = setup.challenge.moreWorlds?.[number - 1];
      if (!entry || "patch" in entry || !challenge || number === openable) continue;
      if (number === worlds.number.peek()) this.bench.send({ type: "world", world: 0 });
      worlds.unlock(number, null);
    }
  }

  learn(result: Result | null, key: string | null): void {
    if (!result?.worlds) return;
    const learnt = result.worlds.map((each) => [each.world, { ...each, key }] as const);
    this.known.value = new Map([...this.known.peek(), ...learnt]);
  }
}
