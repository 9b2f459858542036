// Generated from the Python schemas by `make types`. Do not edit.

export type EngineMessage = StateMessage | FramesMessage | LogMessage | TraceMessage | InspectionMessage | ErrorMessage;
export type ServerMessage =
  | StateMessage
  | FramesMessage
  | LogMessage
  | TraceMessage
  | InspectionMessage
  | ErrorMessage
  | SnapshotMessage
  | AttemptMessage
  | PongMessage;

export interface Schemas {}
export interface AttemptList {
  items: AttemptView[];
  best: AttemptView | null;
}
export interface AttemptView {
  id: string;
  status: "queued" | "scored" | "failed";
  submittedAt: string;
  result: Result | null;
  openableWorld?: number;
  mark?: MarkView;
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
export interface Metrics {
  sourceBlockCount: number;
  executedCommandCount: number;
  meanExecutedCommandCount?: number;
  estimatedDurationMs: number;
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
export interface MarkView {
  value: number | null;
  why: Problem;
}
export interface AttemptMessage {
  type: "attempt";
  attempt: AttemptView;
  best: AttemptView | null;
}
export interface ChallengeList {
  items: ChallengeSummary[];
}
export interface ChallengeSummary {
  slug: string;
  title: string;
  rig: string;
  version: number;
}
export interface CopyList {
  items: CopySummary[];
}
export interface CopySummary {
  id: number;
  kind: "history" | "named" | "conflict" | "visitor";
  name: string;
  savedAt: string;
  blockCount: number;
}
export interface CopyView {
  id: number;
  kind: "history" | "named" | "conflict" | "visitor";
  name: string;
  savedAt: string;
  blockCount: number;
  blocks: {
    [k: string]: unknown;
  };
}
export interface Cue {
  afterMs: number;
  messages: (StateMessage | FramesMessage | LogMessage | InspectionMessage | ErrorMessage)[];
  cursor: Cursor;
  trace?: TraceMessage;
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
export interface FramesMessage {
  type: "frames";
  fresh: boolean;
  animate: boolean;
  frames: Frame[];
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
export interface LogMessage {
  type: "log";
  lines: LogLine[];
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
export interface Faces {
  python?: string;
  nodes?: {
    [k: string]: unknown;
  }[];
  lines: {
    [k: string]: number;
  };
}
export interface ErrorMessage {
  type: "error";
  control: string | null;
  errors: Problem[];
}
export interface Cursor {
  state: "idle" | "running" | "paused" | "completed" | "stopped" | "error";
  atMs: number;
  executedCommandCount: number;
  speed: number;
  stepping: boolean;
  until?: number;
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
export interface CueList {
  cues: Cue[];
}
export interface Diagnosis {
  hint: Problem | null;
}
export interface DraftChecks {
  failures: Problem[];
  newer?: NewerVersion;
}
export interface NewerVersion {
  version: number;
  baseVersion: number;
  publishedBy: string;
  differences: PartDifference[];
  changedInBoth: string[];
}
export interface PartDifference {
  key: string;
  title: string;
  before: Passage[];
  after: Passage[];
}
export interface Passage {
  text: string;
  isChanged: boolean;
}
export interface DraftSaved {
  id: number;
  revision: number;
  briefHtml: string;
}
export interface HiddenWorld {
  hidden: true;
}
export interface NotePart {
  title: string;
  html: string;
}
export interface Person {
  id: string;
  name: string;
  role: "visitor" | "guest" | "student" | "teacher" | "admin";
}
export interface PongMessage {
  type: "pong";
}
export interface PredictionAnswer {
  answer: number;
  why: string;
}
export interface PredictionAsked {
  question: string;
  choices: string[];
}
export interface PublicChallenge {
  slug: string;
  title: string;
  rig: string;
  version: number;
  format: number;
  blocks: string[];
  scoring: Scoring;
  world: {
    [k: string]: unknown;
  };
  brief: string;
  briefHtml: string;
  hints: string[];
  starter: {
    [k: string]: unknown;
  } | null;
  idleCompletion: number;
  order?: {
    [k: string]: unknown;
  };
  moreWorlds?: (ShownWorld | HiddenWorld)[];
  concepts?: string[];
  requires?: string[];
  work?: "make" | "modify" | "fix" | "order" | "predict" | "investigate";
  freePlay?: boolean;
  predict?: PredictionAsked;
  rules: ScoringRules;
}
export interface Scoring {
  weights: Weights;
  referenceProgramCost: number;
  referenceTimeMs: number;
}
export interface Weights {
  completion: number;
  efficiency: number;
  time: number;
}
export interface ShownWorld {
  patch: {
    [k: string]: unknown;
  };
  order: {
    [k: string]: unknown;
  };
  hidden: boolean;
  idleCompletion: number;
}
export interface ScoringRules {
  commandCost: number;
  oneStar: number;
  twoStars: number;
  thirdStar: number;
}
export interface Published {
  slug: string;
  version: number;
  url: string;
}
export interface RecordingView {
  frames: Frame[];
  result: Result;
  trace?: TraceMessage;
}
export interface SaveAnswer {
  outcome: "saved" | "conflict" | "set-aside";
  revision: number;
  news: CopySummary[];
}
export interface SnapshotMessage {
  type: "snapshot";
  attempts: AttemptView[];
  best: AttemptView | null;
}
export interface StudioSetup {
  id: number;
  ownerId: string;
  revision: number;
  document: {
    [k: string]: unknown;
  };
  workspaces: {
    [k: string]: unknown;
  };
  briefHtml: string;
  blockTypes: string[];
  isPublished: boolean;
  baseId: number | null;
}
export interface TargetChecks {
  failures: Problem[];
}
export interface TeacherNoteView {
  parts: NotePart[];
}
export interface VariedWorld {
  world: {
    [k: string]: unknown;
  };
  order: {
    [k: string]: unknown;
  };
}
export interface Verdict {
  standing: "passes" | "fails" | "broken" | "untried";
  cause: Problem;
}
export interface Verdicts {
  worlds: Verdict[];
  failures: Problem[];
  advice: Problem[];
}
export interface WorkbenchSetup {
  challenge: PublicChallenge;
  context: string;
  aids: boolean;
  person: Person | null;
}
export interface WorkspaceView {
  revision: number;
  savedAt: string | null;
  blocks: {
    [k: string]: unknown;
  } | null;
  program: {
    [k: string]: unknown;
  } | null;
  news: CopySummary[];
}
export interface WorldVerdicts {
  worlds: Verdict[];
  failures: Problem[];
  advice: Problem[];
  unlikeFirst: string[][];
}
