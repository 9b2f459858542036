// Generated from the Python schemas by `make types`. Do not edit.

export interface Schemas {}
export interface EarlierWorld {
  version: number;
  savedAt: string;
}
export interface HiddenWorld {
  hidden: true;
}
export interface Person {
  id: string;
  name: string;
  role: "visitor" | "guest" | "student" | "teacher" | "admin";
}
export interface PredictionAsked {
  question: string;
  choices: string[];
}
export interface ProjectSaved {
  project: ProjectView;
  isConflict: boolean;
}
export interface ProjectView {
  id: number;
  setup: WorkbenchSetup;
  earlierWorlds: EarlierWorld[];
}
export interface WorkbenchSetup {
  challenge: PublicChallenge;
  context: string;
  aids: boolean;
  person: Person | null;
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
