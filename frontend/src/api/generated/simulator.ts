// Generated from the Python schemas by `make types`. Do not edit.

export type EngineMessage = StateMessage | FramesMessage | LogMessage | TraceMessage | InspectionMessage | ErrorMessage;
export type Control = ProgramControl | PlainControl | SpeedControl | WorldControl | RestoreControl | InspectControl;

export interface Schemas {}
export interface ErrorMessage {
  type: "error";
  control: string | null;
  errors: Problem[];
}
export interface Problem {
  template?: string;
  values?: {
    [k: string]: unknown;
  };
  code: string;
  message: string;
  sourceBlockId?: string;
  line?: number;
}
export interface Faces {
  python?: string;
  nodes?: {
    [k: string]: unknown;
  }[];
  lines: {
    [k: string]: number;
  };
}
export interface Frame {
  atMs: number;
  pose: {
    [k: string]: number;
  };
  sourceBlockId: string | null;
  line?: number;
  executedCommandCount: number;
  completion: number;
  events: RigEvent[];
}
export interface RigEvent {
  atMs: number;
  kind: string;
  data: {
    [k: string]: unknown;
  };
}
export interface FramesMessage {
  type: "frames";
  fresh: boolean;
  animate: boolean;
  frames: Frame[];
}
export interface InspectControl {
  type: "inspect";
  requestId: number;
  program: unknown;
  sourceBlockId?: string | null;
  faces?: boolean;
}
export interface InspectionMessage {
  type: "inspection";
  requestId: number;
  errors: Problem[];
  metrics: Metrics | null;
  strokes: Stroke[];
  endPose: {
    [k: string]: number;
  } | null;
  note?: Problem;
  sensors?: SensorReading[];
  faces?: Faces;
}
export interface Metrics {
  sourceBlockCount: number;
  executedCommandCount: number;
  meanExecutedCommandCount?: number;
  estimatedDurationMs: number;
}
export interface Stroke {
  start: {
    [k: string]: number;
  };
  end: {
    [k: string]: number;
  };
}
export interface SensorReading {
  sensor: string;
  call: string;
  value: string;
  span?: number[][];
}
export interface LogLine {
  template?: string;
  values?: {
    [k: string]: unknown;
  };
  level: "info" | "success" | "error";
  text: string;
  sourceBlockId: string | null;
  plain?: Sentence;
}
export interface Sentence {
  template?: string;
  values?: {
    [k: string]: unknown;
  };
  message: string;
}
export interface LogMessage {
  type: "log";
  lines: LogLine[];
}
export interface PlainControl {
  type: "pause" | "resume" | "stop" | "reset";
  until?: number | null;
}
export interface ProgramControl {
  type: "run" | "step" | "test";
  program?: {
    [k: string]: unknown;
  };
  trace?: boolean;
  until?: number | null;
}
export interface Refusal {
  template?: string;
  values?: {
    [k: string]: unknown;
  };
  reason: string;
  sourceBlockId: string;
  message: string;
  line?: number;
  part?: string;
  obstacle?: string;
  point?: number[];
}
export interface RestoreControl {
  type: "restore";
  program: unknown;
  trace?: boolean;
  atMs: number;
  executedCommandCount?: number | null;
  until?: number | null;
}
export interface Result {
  outcome: "completed" | "refused" | "invalid";
  completion: number;
  progress: number;
  beatsIdle: boolean;
  stars: number;
  score: Score | null;
  metrics: Metrics | null;
  refusal?: Refusal;
  errors?: Problem[];
  printed?: string[];
  worlds?: WorldResult[];
  gain?: number;
  conceptsUsed?: string[];
}
export interface Score {
  completion: number;
  efficiency: number;
  time: number;
  final: number;
}
export interface WorldResult {
  world: number;
  hidden: boolean;
  passed: boolean;
  outcome?: "completed" | "refused";
  completion?: number;
  progress?: number;
  printed?: string[];
  refusal?: Refusal;
}
export interface SpeedControl {
  type: "speed";
  speed: number;
}
export interface StateMessage {
  type: "state";
  state: "idle" | "running" | "paused" | "completed" | "stopped" | "error";
  atMs: number;
  durationMs: number;
  speed: number;
  completion: number;
  result: Result | null;
  feedback?: Problem[];
  world?: number;
}
export interface TraceMessage {
  type: "trace";
  steps: TraceStep[];
  isCutShort: boolean;
  printed: string[];
}
export interface TraceStep {
  sourceBlockId: string | null;
  line?: number;
  executedCommandCount: number;
  printedCount: number;
  function?: string;
  depth?: number;
  variables?: {
    [k: string]: string | null;
  };
  sensors?: {
    [k: string]: string | null;
  };
  readings?: SensorReading[];
}
export interface Translatable {
  template?: string;
  values?: {
    [k: string]: unknown;
  };
}
export interface WorldControl {
  type: "world";
  world: number;
}
