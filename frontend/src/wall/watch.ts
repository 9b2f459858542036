import { batch, computed, signal } from "@preact/signals";
import type { BlocksMessage, SubjectMessage } from "../api/generated/classrooms";
import type {
  AnyProgram,
  FramesMessage,
  PublicChallenge,
  Result,
  StateMessage,
} from "../api/types";
import type { SavedWorkspace } from "../editor/saved";
import { t } from "../i18n";
import { loadRig } from "../rigs";
import type { Rig } from "../rigs/rig";
import { Player } from "../workbench/playback/player";
import { fetchRecording } from "../workbench/viewer/recording";
import { refusalIn, type World, Worlds } from "../worlds/worlds";
import { teacherLive } from "./teacher-live";

type Message = SubjectMessage | BlocksMessage | FramesMessage | StateMessage;

/** One student's work on one challenge: their live run, or else their latest. */
export class Showing {
  readonly player: Player;
  readonly blocks = signal<BlocksMessage | null>(null);
  readonly live = signal<StateMessage | null>(null);
  readonly result = signal<Result | null>(null);
  readonly isLive = computed(() => ["running", "paused"].includes(this.live.value?.state ?? ""));
  readonly world = signal(0);
  readonly worlds: Worlds;
  readonly refusal = computed(() => refusalIn(this.result.value, this.world.value));
  /** The student's own text, unless they are looking at it as blocks. */
  readonly text = computed(() => {
    const { workspace, program } = this.blocks.value ?? {};
    const work = (workspace ?? program ?? this.challenge.starter ?? {}) as Partial<SavedWorkspace>;
    return typeof work.python === "string" && work.face !== "blocks" ? work.python : null;
  });
  /** Why the last press did not show a world. */
  readonly notice = signal("");
  /** Whether the world on screen is the teacher's choice, until the student does something new. */
  private isBrowsing = false;
  /** Frames that wait for the state that follows them: those of an idle workbench are not shown. */
  private opening: FramesMessage | null = null;
  private changes = 0;

  constructor(
    readonly rig: Rig,
    readonly challenge: PublicChallenge,
    private readonly context: string,
  ) {
    this.player = new Player(rig.initialPose(challenge), challenge.idleCompletion);
    this.worlds = new Worlds(challenge, this.world);
  }

  take(message: Message): void {
    if (message.type === "state") this.takeState(message);
    else if (message.type === "blocks") this.takeBlocks(message);
    else if (message.type !== "frames") return;
    else if (message.fresh) this.opening = message;
    else this.player.add(message.frames, message);
  }

  /** Shows the latest run that ended, in another world. */
  async pick({ number, challenge }: World): Promise<void> {
    const program = this.blocks.peek()?.program as AnyProgram | null | undefined;
    if (!challenge) this.notice.value = t("This world is hidden.");
    else if (this.isLive.peek()) this.notice.value = t("Pick a world once this run has ended.");
    else if (!program) this.notice.value = t("No run has ended yet.");
    else {
      this.notice.value = "";
      if (await this.showLatest(program, number)) {
        this.isBrowsing = true;
        this.player.play();
      }
    }
  }

  private takeState(message: StateMessage): void {
    const { opening } = this;
    this.opening = null;
    if (message.state === "idle" && !this.live.peek()) return;
    if (this.isBrowsing && !opening) return;
    this.isBrowsing = false;
    this.changes++;
    batch(() => {
      this.notice.value = "";
      this.player.speed.value = message.speed;
      if (opening) this.player.add(opening.frames, opening);
      this.live.value = message;
      this.world.value = message.world ?? 0;
      this.result.value = message.result;
    });
  }

  private takeBlocks(message: BlocksMessage): void {
    const before = this.blocks.peek()?.program;
    this.blocks.value = message;
    if (!message.program || JSON.stringify(message.program) === JSON.stringify(before)) return;
    const isOnScreen = this.isLive.peek() || this.live.peek()?.result;
    if (!isOnScreen)
      void this.showLatest(message.program as unknown as AnyProgram, this.world.peek());
  }

  private async showLatest(program: AnyProgram, world: number): Promise<boolean> {
    const change = ++this.changes;
    const asked = fetchRecording(this.challenge, program, this.context, world);
    const recording = await asked.catch(() => null);
    if (change !== this.changes) return false;
    this.notice.value = recording ? "" : t("This run could not be loaded.");
    if (!recording) return false;
    batch(() => {
      this.world.value = world;
      this.player.add(recording.frames, { fresh: true, animate: false });
      this.result.value = recording.result;
    });
    return true;
  }
}

/** Follows a student from challenge to challenge. */
export class Watch {
  readonly showing = signal<Showing | "loading" | "nothing" | "failed">("loading");
  readonly live;
  /** Messages wait in line while a rig's code is fetched. */
  private line = Promise.resolve();

  constructor(classId: number, tileId: number) {
    this.live = teacherLive<Message>(`classes/${classId}/wall/${tileId}/`);
    this.live.open((message) => {
      this.line = this.line
        .then(() => this.take(message))
        .catch((error: unknown) => {
          this.showing.value = "failed";
          reportError(error);
        });
    });
  }

  private async take(message: Message): Promise<void> {
    const showing = this.showing.peek();
    if (message.type !== "subject") {
      if (showing instanceof Showing) showing.take(message);
    } else if (message.challenge && message.context) {
      const rig = await loadRig(message.challenge.rig);
      this.showing.value = new Showing(rig, message.challenge, message.context);
    } else this.showing.value = "nothing";
  }
}
