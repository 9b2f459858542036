import { signal } from "@preact/signals";
import { RequestError } from "../api/http";
import type { AnyProgram, Control, Problem, PublicChallenge, ServerMessage } from "../api/types";
import type { Link, LinkStatus } from "../workbench/link/link";
import type { Recording } from "../workbench/viewer/recording";
import type { EngineFiles, FromWorker, ToWorker } from "./protocol";

/** Counted from the last sign of progress, so that a slow network is not cut off. */
const STALL_MS = 90_000;

export type EngineFailure = { kind: "stalled" } | { kind: "broke"; cause: string };

/** The way to the engine when it runs in this browser. */
export class WorkerLink implements Link {
  readonly status = signal<LinkStatus>("connecting");
  readonly percent = signal(0);
  readonly failure = signal<EngineFailure | null>(null);
  private receive: (message: ServerMessage) => void = () => {};
  private readonly asides: ((messages: ServerMessage[]) => void)[] = [];
  private readonly diagnoses: ((hint: Problem | null) => void)[] = [];
  private worker: Worker | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly engine: EngineFiles,
    private readonly challenge: PublicChallenge,
  ) {}

  open(receive: (message: ServerMessage) => void): void {
    this.receive = receive;
    this.start();
  }

  /** Also starts again after a failure. */
  start(): void {
    this.close();
    this.failure.value = null;
    this.percent.value = 0;
    this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    this.worker.onerror = ({ message }) => this.fail({ kind: "broke", cause: message ?? "" });
    const folder = new URL(this.engine.folder, document.baseURI).href;
    this.post({ type: "start", engine: { ...this.engine, folder } });
    this.post({ type: "open", challenge: this.challenge });
    this.awaitProgress();
  }

  send(control: Control): void {
    if (this.status.peek() === "online") this.post({ type: "control", control });
  }

  async record(program: AnyProgram, world: number): Promise<Recording> {
    const controls: Control[] = [
      { type: "world", world },
      { type: "test", program: { ...program } },
    ];
    const messages = await new Promise<ServerMessage[]>((resolve) => {
      if (!this.worker) return resolve([]);
      this.asides.push(resolve);
      this.post({ type: "aside", challenge: this.challenge, controls });
    });
    const frames = messages.find((message) => message.type === "frames")?.frames;
    const result = messages.find((message) => message.type === "state")?.result;
    if (frames && result) return { frames, result };
    throw new RequestError(422, messages.find((message) => message.type === "error")?.errors ?? []);
  }

  diagnose(program: AnyProgram, slips: object[]): Promise<Problem | null> {
    return new Promise((resolve) => {
      if (!this.worker) return resolve(null);
      this.diagnoses.push(resolve);
      this.post({ type: "diagnose", program, slips });
    });
  }

  close(): void {
    for (const answer of this.diagnoses.splice(0)) answer(null);
    for (const answer of this.asides.splice(0)) answer([]);
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = null;
    this.status.value = "connecting";
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private awaitProgress(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fail({ kind: "stalled" }), STALL_MS);
  }

  private hear(heard: FromWorker): void {
    if (heard.type === "failed") this.fail({ kind: "broke", cause: heard.cause });
    else if (heard.type === "aside") this.asides.shift()?.(heard.messages);
    else if (heard.type === "diagnosis") this.diagnoses.shift()?.(heard.hint);
    else if (heard.type === "progress") {
      this.percent.value = Math.round(heard.fraction * 100);
      this.awaitProgress();
    } else {
      clearTimeout(this.timer);
      this.status.value = "online";
      for (const message of heard.messages) this.receive(message);
    }
  }

  private fail(failure: EngineFailure): void {
    this.close();
    this.failure.value = failure;
  }
}
