import type { AnyProgram, Control, Problem, PublicChallenge, ServerMessage } from "../api/types";

/** What `rigroom offline` writes into a challenge's page about the engine. */
export interface EngineFiles {
  folder: string;
  /** In bytes, by name in the folder. Those under `packages/` are unpacked into Python. */
  sizes: Record<string, number>;
  catalogue: Record<string, string>;
}

/** The worker acts on these one at a time, in order. */
export type ToWorker =
  | { type: "start"; engine: EngineFiles }
  | { type: "open"; challenge: PublicChallenge }
  | { type: "control"; control: Control }
  /** Played in a session of their own, which leaves the workbench's run as it is. */
  | { type: "aside"; challenge: PublicChallenge; controls: Control[] }
  | { type: "diagnose"; program: AnyProgram; slips: object[] };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "messages"; messages: ServerMessage[] }
  /** The answer to an aside's last control. */
  | { type: "aside"; messages: ServerMessage[] }
  | { type: "diagnosis"; hint: Problem | null }
  | { type: "failed"; cause: string };
