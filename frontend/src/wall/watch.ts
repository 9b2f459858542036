import { batch, computed, signal } from "@preact/signals";
import type { BlocksMessage, SubjectMessage } from "../api/generated/classrooms";
import type { FramesMessage, Program, PublicChallenge, Result, StateMessage } from "../api/types";
import { loadRig } from "../rigs";
import type { Rig } from "../rigs/rig";
import { Player } from "../workbench/playback/player";
import { fetchRecording } from "../workbench/viewer/recording";
import { refusalIn, Worlds } from "../worlds/worlds";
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

  private takeState(message: StateMessage): void {
    const { opening } = this;
    this.opening = null;
    if (message.state === "idle" && !this.live.peek()) return;
    this.changes++;
    batch(() => {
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
    if (!isOnScreen) void this.showLatest(message.program as unknown as Program);
  }

  private async showLatest(program: Program): Promise<void> {
    const change = ++this.changes;
    const asked = fetchRecording(this.challenge, program, this.context, this.world.peek());
    const recording = await asked.catch(() => null);
    if (!recording || change !== this.changes) return;
    batch(() => {
      this.player.add(recording.frames, { fresh: true, animate: false });
      this.result.value = recording.result;
    });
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
