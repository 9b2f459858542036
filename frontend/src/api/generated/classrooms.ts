// Generated from the Python schemas by `make types`. Do not edit.

export interface Schemas {}
export interface BlocksMessage {
  type: "blocks";
  workspace: {
    [k: string]: unknown;
  } | null;
  program: {
    [k: string]: unknown;
  } | null;
}
export interface Call {
  kind: "round" | "tournament" | "test";
  url: string;
  title: string;
}
export interface ChallengeHistory {
  title: string;
  steps: HistoryStep[];
}
export interface HistoryStep {
  kind: "attempt" | "copy";
  id: string;
  when: string;
  words: string;
  counts: boolean;
}
export interface Classmate {
  id: number;
  name: string;
}
export interface CommentList {
  items: CommentView[];
}
export interface CommentView {
  id: string;
  text: string;
  author: string;
  challenge: string | null;
  createdAt: string;
  isRead: boolean;
}
export interface DeskClass {
  id: number;
  name: string;
  isHandRaised: boolean;
  pausedForMs: number;
}
export interface DeskMessage {
  type: "desk";
  classes: DeskClass[];
  comments: CommentView[];
  calls: Call[];
  pausedForMs: number;
}
export interface HiddenWorld {
  hidden: true;
}
export interface InClassMessage {
  type: "in-class";
  classId: number;
}
export interface LatestRun {
  picture: string;
  progress: number;
  refusal: string | null;
  worlds?: WorldsPassed;
}
export interface WorldsPassed {
  passed: number;
  count: number;
}
export interface MarkingSheet {
  review: ReviewView;
  challenges: ChallengeHistory[];
  newestAttempt: string | null;
}
export interface ReviewView {
  state: "nothing" | "unmarked" | "waiting" | "again" | "begun" | "marked" | "released";
  levels: {
    [k: string]: string;
  };
  remarks: RemarkView[];
  sum: string;
}
export interface RemarkView {
  id: string;
  text: string;
  author: string;
  isMine: boolean;
  isReleased: boolean;
  attempt: string | null;
  line: number | null;
  block: number | null;
}
export interface NextPractice {
  offer: PracticeOffer | null;
}
export interface PracticeOffer {
  title: string;
  address: string;
  picture: string;
  isVariant: boolean;
  reason: "easier" | "review" | "unfinished" | "next" | "stretch" | "strengthen";
  why: string;
}
export interface PairView {
  id: string;
  members: Classmate[];
  isHost: boolean;
  isFull: boolean;
  ageMs: number;
  turnMs: number;
}
export interface Pairing {
  pair: PairView | null;
  classmates: Classmate[];
  lastsMinutes: number;
}
export interface PauseMessage {
  type: "pause";
  isPaused: boolean;
}
export interface PhraseList {
  items: PhraseView[];
}
export interface PhraseView {
  id: number;
  text: string;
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
export interface QueueEntry {
  id: number;
  name: string;
  state: "nothing" | "unmarked" | "waiting" | "again" | "begun" | "marked" | "released";
}
export interface QueueSetup {
  path: string;
  students: QueueEntry[];
  rubric: Rubric | null;
  phrases: PhraseView[];
  maxLength: number;
}
export interface Rubric {
  levels: RubricLevel[];
  criteria: RubricCriterion[];
}
export interface RubricLevel {
  key: string;
  name: string;
  worth: number;
}
export interface RubricCriterion {
  key: string;
  name: string;
  descriptions: {
    [k: string]: string;
  };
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
export interface ShownWork {
  challenge: PublicChallenge;
  context: string;
  program: {
    [k: string]: unknown;
  } | null;
  blocks: {
    [k: string]: unknown;
  } | null;
  verdicts: WorldResult[];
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
export interface Stuck {
  rule: "refusals" | "runs" | "minutes";
  count: number;
}
export interface SubjectMessage {
  type: "subject";
  challenge: PublicChallenge | null;
  context: string | null;
}
export interface Tile {
  id: number;
  name: string;
  isHere: boolean;
  handRaisedAt: string | null;
  handRaisedIn: string | null;
  unreadComments: number;
  partners?: string[];
  work: TileWork | null;
}
export interface TileWork {
  assignment: string;
  challenge: string;
  isOpen: boolean;
  latest: LatestRun | null;
  best: number | null;
  stuck: Stuck | null;
}
export interface WallChangeMessage {
  type: "change";
  tiles: Tile[];
  removed: number[];
  isPaused: boolean;
}
export interface WallSnapshotMessage {
  type: "wall";
  tiles: Tile[];
  isPaused: boolean;
}
export interface WatchedMessage {
  type: "watched";
  isWatched: boolean;
}
export interface WorkMessage {
  type: "work";
}
export interface WorkbenchStanding {
  classId: number | null;
  isWatched: boolean;
}
