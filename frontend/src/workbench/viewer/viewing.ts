import { batch, computed, signal } from "@preact/signals";
import { RequestError } from "../../api/http";
import type { PublicChallenge, WorldResult } from "../../api/types";
import { t } from "../../i18n";
import { countPassed, describeVerdict, nameWorld } from "../../worlds/words";
import { refusalIn, resultIn, type World, Worlds } from "../../worlds/worlds";
import type { Player } from "../playback/player";
import { describeScore } from "../words";
import type { Recording } from "./recording";

/** One program's recorded run, in whichever world is picked. */
export class Viewing {
  readonly worlds: Worlds;
  readonly verdicts = signal(new Map<number, WorldResult>());
  readonly refusal = computed(() => refusalIn(this.result.value, this.world.value));
  readonly words = computed(() => this.trouble.value || this.describe());
  private readonly world = signal(0);
  readonly result;
  private readonly trouble = signal("");
  private picks = 0;

  constructor(
    private readonly challenge: PublicChallenge,
    readonly player: Player,
    first: Recording,
    private readonly record: (world: number) => Promise<Recording>,
    stored: readonly WorldResult[] = [],
  ) {
    this.worlds = new Worlds(challenge, this.world);
    this.result = signal(first.result);
    this.learn(stored);
    this.show(0, first);
  }

  async pick({ number, challenge }: World): Promise<void> {
    const pick = ++this.picks;
    this.trouble.value = challenge ? "" : t("This world is hidden.");
    if (!challenge) return;
    try {
      const recording = await this.record(number);
      if (pick === this.picks) this.show(number, recording);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.trouble.value = `${t("This run could not be loaded.")} ${error.message}`;
    }
  }

  private show(world: number, { frames, result }: Recording): void {
    batch(() => {
      this.world.value = world;
      this.result.value = result;
      this.learn(result.worlds ?? []);
      this.player.add(frames, { fresh: true, animate: false });
    });
  }

  private learn(verdicts: readonly WorldResult[]): void {
    const learnt = verdicts.map((each) => [each.world, each] as const);
    this.verdicts.value = new Map([...this.verdicts.peek(), ...learnt]);
  }

  /** A recording leaves hidden worlds out, so with several its score is not the one that counted. */
  private describe(): string {
    const refused = this.refusal.value?.message;
    const own = resultIn(this.result.value, this.world.value);
    if (this.challenge.freePlay) return refused ?? "";
    if (!own) return refused ?? describeScore(this.result.value);
    const values = { world: nameWorld(own.world), verdict: describeVerdict(own) };
    const passed = countPassed([...this.verdicts.value.values()]);
    return `${passed}. ${t("{world}: {verdict}", values)}. ${refused ?? ""}`;
  }
}
