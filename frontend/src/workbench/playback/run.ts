import { batch, computed, signal } from "@preact/signals";
import type { Control, FramesMessage, Program, StateMessage } from "../../api/types";
import { refusalIn } from "../../worlds/worlds";
import type { Player } from "./player";

export type PlaybackState = StateMessage["state"];

const AT_REST: StateMessage = {
  type: "state",
  state: "idle",
  atMs: 0,
  durationMs: 0,
  speed: 1,
  completion: 0,
  result: null,
};

/** The engine's playback as the student sees it, which outlives any one connection. */
export class Run {
  /** The program that the run on screen came from. */
  readonly program = signal<Program | null>(null);
  private readonly reported = signal(AT_REST);
  private readonly isCatchingUp = signal(false);

  /** A run has ended only once the picture, which lags a little, has got there too. */
  readonly state = computed<PlaybackState>(() =>
    this.isCatchingUp.value ? "running" : this.reported.value.state,
  );
  readonly result = computed(() => (this.isCatchingUp.value ? null : this.reported.value.result));
  readonly feedback = computed(() => (this.result.value && this.reported.value.feedback) ?? []);
  readonly completion = computed(() => this.reported.value.completion);
  readonly durationMs = computed(() => this.reported.value.durationMs);
  /** The world that the engine is playing in. */
  readonly world = computed(() => this.reported.value.world ?? 0);
  readonly refusal = computed(() => refusalIn(this.result.value, this.world.value));
  readonly isActive = computed(() => ["running", "paused"].includes(this.state.value));
  readonly isFinished = computed(() => !this.isActive.value && this.state.value !== "idle");

  /** After how many commands the engine was last asked to pause. */
  until: number | undefined;
  private requested: Program | null = null;
  private isStepping = false;
  private awaitsGreeting = false;
  /** The answer that puts a new connection back in its world must not wipe the run either. */
  private awaitsWorld = false;
  private resumesWhenRestored = false;

  constructor(
    readonly player: Player,
    private readonly transmit: (control: Control) => void,
  ) {
    player.isMoving.subscribe((isMoving) => {
      if (!isMoving) this.isCatchingUp.value = false;
    });
  }

  send(control: Control): void {
    if (control.type === "speed") this.player.speed.value = control.speed;
    else if (control.type !== "inspect") {
      if (this.isCatchingUp.peek() && (control.type === "pause" || control.type === "stop")) {
        this.player.seek(Number.POSITIVE_INFINITY);
        return;
      }
      if ("program" in control) this.requested = control.program as Program;
      this.isStepping = control.type === "step";
      if (control.type !== "pause")
        this.until = ("until" in control ? control.until : null) ?? undefined;
      this.resumesWhenRestored = false;
    }
    this.transmit(control);
  }

  /** A new connection knows nothing of this run, and its greeting must not wipe it. */
  connected(): void {
    this.awaitsGreeting = true;
    this.awaitsWorld = false;
  }

  /** A hidden world may have been locked again while the connection was down. */
  worldWasRefused(): void {
    if (!this.awaitsWorld) return;
    this.awaitsWorld = false;
    this.send({ type: "world", world: 0 });
  }

  takeFrames(message: FramesMessage): void {
    const { state, world } = this.reported.peek();
    if (this.awaitsWorld || (this.awaitsGreeting && (state !== "idle" || world))) return;
    batch(() => {
      if (message.fresh) {
        this.program.value = this.requested;
        // The last run's result must not be shown beside the new run's frames.
        if (this.reported.peek().result) this.reported.value = { ...AT_REST, world };
      }
      this.player.add(message.frames, message);
    });
  }

  takeState(message: StateMessage): void {
    if (this.awaitsGreeting) {
      this.awaitsGreeting = false;
      this.takeUpAgain(message);
      return;
    }
    if (this.awaitsWorld) {
      this.awaitsWorld = false;
      if (message.world === this.world.peek() && message.state === "idle") return;
    }
    batch(() => {
      if (message.state === "stopped") this.player.seek(Number.POSITIVE_INFINITY);
      this.reported.value = message;
      this.isCatchingUp.value = message.result !== null && this.player.isMoving.peek();
    });
    if (this.resumesWhenRestored && message.state === "paused") {
      this.send(this.isStepping ? { type: "step" } : { type: "resume", until: this.until });
    }
  }

  private takeUpAgain(greeting: StateMessage): void {
    const speed = this.player.speed.peek();
    const { state, world } = this.reported.peek();
    if (world) {
      this.awaitsWorld = true;
      this.transmit({ type: "world", world });
    }
    if (speed !== greeting.speed) this.transmit({ type: "speed", speed });
    this.requested = this.program.peek();
    if (state !== "running" && state !== "paused") return;
    this.resumesWhenRestored ||= state === "running";
    const { atMs, executedCommandCount } = this.player.ending();
    const { requested: program, until } = this;
    this.transmit({ type: "restore", program, atMs, executedCommandCount, until });
  }
}
