// Generated from the Python schemas by `make types`. Do not edit.

export interface Schemas {}
export interface ClassChoice {
  id: number;
  name: string;
}
export interface EntrantView {
  id: number;
  nickname: string;
  hasLeft: boolean;
  isHere: boolean;
}
export interface GameView {
  sides: (SideView | null)[];
  winner: number | null;
  reason: ("better" | "draw" | "earlier" | "seed" | "no-show" | "both-absent" | "withdrew" | "bye") | null;
}
export interface SideView {
  player: number;
  hasSent: boolean;
  score: number | null;
}
export interface OpenRound {
  code: string;
  url: string;
  phase: string;
  closesAt: string | null;
}
export interface OwnPlace {
  id: number;
  nickname: string;
  extraS: number;
  returnCode: string;
  standing: StandingView | null;
}
export interface StandingView {
  rank: number;
  playerId: number;
  nickname: string;
  group: "finished" | "refused" | "other" | "absent";
  score: Score | null;
  completion: number | null;
  stars: number;
  arrivedAfterMs: number | null;
  hasProgram: boolean;
  isOnPodium: boolean;
  isShared: boolean;
}
export interface Score {
  completion: number;
  efficiency: number;
  time: number;
  final: number;
}
export interface PlayerView {
  id: number;
  nickname: string;
  hasSubmitted: boolean;
  extraS: number;
  isHere: boolean;
}
export interface RoundCode {
  code: string;
}
export interface RoundMessage {
  type: "round";
  round: RoundView;
}
export interface RoundView {
  code: string;
  phase: "lobby" | "countdown" | "running" | "grading" | "results" | "cancelled";
  revision: number;
  serverTime: number;
  startsAt: number | null;
  closesAt: number | null;
  lastClosesAt: number | null;
  durationS: number;
  ranking: "score" | "completion";
  isSurprise: boolean;
  isLocked: boolean;
  isClassOnly: boolean;
  mayStudy: boolean;
  isHost: boolean;
  me: OwnPlace | null;
  playerCount: number;
  hereCount: number;
  players: PlayerView[];
  challengeTitle: string | null;
  series: Series | null;
  rematch: string | null;
  standings?: StandingView[];
}
export interface Series {
  title: string;
  url: string;
}
export interface RoundPage {
  round: RoundView;
  isProjector: boolean;
  joinAddress: string;
  isLocalOnly: boolean;
  classes: ClassChoice[];
}
export interface RowView {
  rank: number;
  player: number;
  sums: SumView[];
  decidedBy:
    ("points" | "stages-passed" | "head-to-head" | "opponents" | "beaten" | "stage-wins" | "score") | "seed" | null;
}
export interface SumView {
  measure: "points" | "stages-passed" | "head-to-head" | "opponents" | "beaten" | "stage-wins" | "score";
  total: number;
  terms: TermView[];
}
export interface TermView {
  stage: number;
  value: number;
  opponent: number | null;
  share: number;
}
export interface StageChoice {
  slug: string;
  title: string;
}
export interface StageView {
  number: number;
  isPlayed: boolean;
  roundUrl: string | null;
  games: GameView[];
}
export interface StudiedProgram {
  program: {
    [k: string]: unknown;
  };
}
export interface TournamentBoard {
  title: string;
  format: "league" | "round-robin" | "swiss" | "knockout";
  ranking: string;
  durationS: number;
  stagesAsked: number;
  stagesPlanned: number;
  isLocked: boolean;
  isOver: boolean;
  setback: string;
  entrants: EntrantView[];
  stages: StageView[];
  table: RowView[];
  champion: number | null;
}
export interface TournamentCode {
  code: string;
}
export interface TournamentSetup {
  snapshot: TournamentSnapshot;
  joinAddress: string;
  isLocalOnly: boolean;
  challenges: StageChoice[];
  teaches: boolean;
}
export interface TournamentSnapshot {
  code: string;
  revision: number;
  serverTime: string;
  isHost: boolean;
  you: number | null;
  returnCode: string;
  round: OpenRound | null;
  board: TournamentBoard | null;
}
