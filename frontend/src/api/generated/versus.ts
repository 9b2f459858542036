// Generated from the Python schemas by `make types`. Do not edit.

export interface Schemas {}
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
  classes: [unknown, unknown][];
}
export interface StudiedProgram {
  program: {
    [k: string]: unknown;
  };
}
