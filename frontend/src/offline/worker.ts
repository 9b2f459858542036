/** Hands controls to the Python engine, and keeps its clock. */

import type { ServerMessage } from "../api/types";
import type { FromWorker, ToWorker } from "./protocol";
import { type OpenSession, type Session, startPython } from "./python";

let openSession: OpenSession | undefined;
let session: Session | undefined;
let catalogue = "{}";
let timer: ReturnType<typeof setTimeout> | undefined;
let turn = Promise.resolve();

function post(message: FromWorker): void {
  postMessage(message);
}

function fail(error: unknown): void {
  post({ type: "failed", cause: String(error) });
}

function inTurn(work: () => void | Promise<void>): void {
  turn = turn.then(work).catch(fail);
}

function deliver(answer: string | undefined): void {
  if (answer === undefined) return;
  const { messages, dueInS }: { messages: ServerMessage[]; dueInS: number | null } =
    JSON.parse(answer);
  if (messages.length > 0) post({ type: "messages", messages });
  clearTimeout(timer);
  if (dueInS === null) return;
  timer = setTimeout(() => inTurn(() => deliver(session?.tick())), Math.ceil(dueInS * 1000));
}

async function act(asked: ToWorker): Promise<void> {
  if (asked.type === "start") {
    catalogue = JSON.stringify(asked.engine.catalogue);
    openSession = await startPython(asked.engine, (fraction) =>
      post({ type: "progress", fraction }),
    );
  } else if (asked.type === "open") {
    session = openSession?.(JSON.stringify(asked.challenge), catalogue);
    deliver(session?.greet());
  } else if (asked.type === "aside") {
    const aside = openSession?.(JSON.stringify(asked.challenge), catalogue);
    const answers = asked.controls.map((control) => aside?.handle(JSON.stringify(control)));
    post({ type: "aside", messages: JSON.parse(answers.at(-1) ?? "{}").messages });
  } else if (asked.type === "diagnose") {
    const hint = JSON.parse(session?.diagnose(JSON.stringify(asked)) ?? "null");
    post({ type: "diagnosis", hint });
  } else deliver(session?.handle(JSON.stringify(asked.control)));
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => inTurn(() => act(data)));
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
