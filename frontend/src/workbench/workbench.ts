import { batch, computed, signal } from "@preact/signals";
import type {
  AnyProgram,
  Control,
  ErrorMessage,
  Problem,
  ProgramNode,
  ServerMessage,
  WorkbenchSetup,
} from "../api/types";
import { createEditor, type Editor } from "../editor";
import { kindsOf } from "../editor/sensors";
import { Listing } from "../python/listing";
import type { Rig } from "../rigs/rig";
import { Worlds } from "../worlds/worlds";
import { Inspection } from "./inspection";
import type { Link } from "./link/link";
import { Outbox } from "./link/outbox";
import { Log } from "./log";
import { Panes } from "./panes";
import { Player } from "./playback/player";
import { Run } from "./playback/run";
import { programKey } from "./program-key";
import type { WorkspaceStore } from "./saving/store";
import { Workspace } from "./saving/workspace";
import { openScene } from "./scene";
import { Slots } from "./slots";
import type { Stepper } from "./stepper";
import { Submissions } from "./submit/submissions";
import type { Submitter } from "./submit/submitter";
import { destinationOf } from "./submit/waiting";
import type { SwitchingScene } from "./switching-scene";
import type { Tutor } from "./teaching/tutor";
import type { Recorder } from "./viewer/recording";

export type Panel = "brief" | "blocks" | "scene" | "results" | "log";

export interface Parts {
  rig: Rig;
  link: Link;
  store: WorkspaceStore;
  submitter: Submitter | null;
  record: Recorder;
  tutor: Tutor;
  editorHost: HTMLElement;
  sceneHost: HTMLElement;
}

/** One workbench's state and actions: the handle that its components and plugins share. */
export class Workbench {
  readonly rig: Rig;
  readonly link: Link;
  readonly editor: Editor;
  readonly scene: SwitchingScene;
  readonly workspace: Workspace;
  readonly listing: Listing;
  readonly run: Run;
  readonly worlds: Worlds;
  readonly record: Recorder;
  readonly tutor: Tutor;
  /** Null where nothing can be submitted. */
  readonly submissions: Submissions | null;
  readonly inspection = new Inspection((control) => this.send(control));
  readonly log = new Log();
  readonly slots = new Slots();
  readonly panes = new Panes();

  /** Set where a run goes statement by statement. */
  readonly stepper = signal<Stepper | null>(null);
  readonly selectedBlockId = signal<string | null>(null);
  readonly showsTarget = signal(false);
  /** The panel in front, on a screen too narrow for them all. */
  readonly panel = signal<Panel>("blocks");
  /** Whose result the score card shows: that of whichever was asked for last. */
  readonly scoreSource = signal<"run" | "submission">("run");
  /** Why the last Run, Step, Test or Submit did not start. */
  readonly problems = signal<readonly Problem[]>([]);
  /** Read out by screen readers. */
  readonly announcement = signal("");
  readonly locks = signal<readonly { message: string }[]>([]);
  readonly isUsable = computed(
    () => this.locks.value.length === 0 && this.workspace.phase.value === "ready",
  );
  /** Whether the blocks have changed since the run on screen started. */
  readonly isRunOutOfDate = computed(() => {
    const program = this.run.program.value;
    if (program === null || this.run.state.value === "idle") return false;
    return programKey(program) !== this.workspace.key.value;
  });

  readonly outbox = new Outbox((control) => this.link.send(control));
  private readonly listeners = new Set<(message: { type: string }) => void>();
  private readonly cleanUps: (() => void)[] = [];

  constructor(
    readonly setup: WorkbenchSetup,
    { rig, link, store, submitter, record, tutor, editorHost, sceneHost }: Parts,
  ) {
    const { challenge } = setup;
    this.rig = rig;
    this.link = link;
    this.editor = createEditor(editorHost, {
      kinds: kindsOf(rig, challenge),
      allowed: challenge.blocks,
      offersNoBlocks: challenge.work === "order",
      onChange: () => this.workspace.edited(),
      onSelect: (blockId) => {
        this.selectedBlockId.value = blockId;
      },
    });
    this.workspace = new Workspace(this.editor, store, challenge.starter as AnyProgram | null);
    this.scene = openScene(rig, sceneHost, challenge, this.workspace.settled());
    this.listing = new Listing(this.workspace, this.inspection, this.editor);
    const player = new Player(rig.initialPose(challenge), challenge.idleCompletion);
    this.run = new Run(player, (control) => this.outbox.send(control));
    this.worlds = new Worlds(challenge, this.run.world);
    this.record = record;
    this.tutor = tutor;
    this.submissions = submitter && new Submissions(submitter, destinationOf(setup));
  }

  send(control: Control): void {
    this.run.send(control);
  }

  /** Runs, steps or tests the blocks as they stand. */
  start(type: "run" | "step" | "test"): void {
    // On a phone, someone who steps on may have turned to the program in order to follow it.
    const stays = type === "step" && this.stepper.peek() && this.run.state.peek() === "paused";
    this.turnTo("run", stays ? this.panel.peek() : "scene");
    this.play(type);
  }

  /** As `start`, but leaves the panels and the score card as they are. */
  play(type: "run" | "step" | "test"): void {
    const [program, stepper] = [this.workspace.read(), this.stepper.peek()];
    // Stepping on through blocks that are no longer there would only confuse.
    const isOutOfDate = this.isRunOutOfDate.peek();
    if (stepper) {
      if (type !== "step" || isOutOfDate || !stepper.stepForward()) stepper.start(type, program);
      return;
    }
    if (type === "step" && isOutOfDate) this.send({ type: "reset" });
    this.send({ type, program: { ...program } });
  }

  resume(): void {
    const stepper = this.stepper.peek();
    if (stepper) stepper.resume();
    else this.send({ type: "resume" });
  }

  reset(): void {
    this.turnTo("run", this.panel.peek());
    this.send({ type: "reset" });
  }

  /** Submits the blocks as they stand, even while the screen is locked. */
  async submit(): Promise<void> {
    if (!this.submissions || this.workspace.phase.peek() !== "ready") return;
    const program = this.workspace.read();
    // The end of an earlier program's run would contradict this one's score.
    const showsEarlierEnd = this.isRunOutOfDate.peek() && this.run.isFinished.peek();
    if (showsEarlierEnd && this.link.status.peek() === "online") this.send({ type: "reset" });
    await batch(() => {
      this.turnTo("submission", "results");
      return this.submissions?.submit(program);
    });
  }

  showBlock(blockId: string): void {
    this.panel.value = "blocks";
    this.editor.reveal(blockId);
  }

  showLine(line: number): void {
    this.panel.value = "blocks";
    this.listing.textActions?.reveal(line);
  }

  undo(): void {
    if (!this.workspace.undoFreshStart()) this.editorInFront()?.undo();
  }

  redo(): void {
    this.editorInFront()?.redo();
  }

  /** Adds commands, as blocks or as text. */
  insert(nodes: ProgramNode[]): void {
    if (this.isUsable.peek()) this.editorInFront()?.insert(nodes);
  }

  /** Covers the screen with a message and pauses the run, until the returned function is called. */
  lock(message: string): () => void {
    const lock = { message };
    this.locks.value = [...this.locks.peek(), lock];
    if (this.run.state.peek() === "running") this.send({ type: "pause" });
    return () => {
      this.locks.value = this.locks.peek().filter((other) => other !== lock);
    };
  }

  /** Hears the link's messages of one type, which the workbench itself need not know. */
  onMessage<Message extends { type: string }>(
    type: Message["type"],
    listen: (message: Message) => void,
  ): () => void {
    const listener = (message: { type: string }): void => {
      if (message.type === type) listen(message as Message);
    };
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  receive(message: ServerMessage): void {
    if (message.type === "frames") this.run.takeFrames(message);
    else if (message.type === "state") this.run.takeState(message);
    else if (message.type === "log") this.log.add(message.lines);
    else if (message.type === "inspection") this.inspection.take(message);
    else if (message.type === "error") this.takeError(message);
    else if (message.type === "snapshot") this.submissions?.takeSnapshot(message);
    else if (message.type === "attempt") this.submissions?.take(message.attempt, message.best);
    for (const listener of this.listeners) listener(message);
  }

  onDispose(...cleanUps: (() => void)[]): void {
    this.cleanUps.push(...cleanUps);
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) cleanUp();
    this.link.close();
    this.outbox.clear();
    this.inspection.cancel();
    this.run.player.halt();
    this.submissions?.dispose();
    this.workspace.store.dispose?.();
    this.editor.dispose();
    this.scene.dispose();
  }

  private editorInFront() {
    const { face, wasTyped, areBlocksBehind } = this.workspace;
    const isText =
      face.peek() === "both" ? wasTyped || areBlocksBehind.peek() : face.peek() === "python";
    return isText ? this.listing.textActions : this.editor;
  }

  private turnTo(source: "run" | "submission", panel: Panel): void {
    batch(() => {
      this.scoreSource.value = source;
      this.panel.value = panel;
      this.problems.value = [];
      this.announcement.value = "";
      if (source === "run") this.showsTarget.value = false;
    });
  }

  private takeError(message: ErrorMessage): void {
    if (this.outbox.retries(message)) return;
    const { control, errors } = message;
    if (control === "inspect") return;
    // These fail only when they cross with the end of the run, which needs no alarm.
    if (control === "pause" || control === "resume" || control === "stop") {
      for (const problem of errors) this.log.say("info", problem.message);
    } else this.problems.value = errors;
  }
}
