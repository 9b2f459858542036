import { request } from "../../api/http";
import type { Frame, Program, PublicChallenge, Result } from "../../api/types";

export interface Recording {
  frames: Frame[];
  result: Result;
}

export type Recorder = (program: Program, world: number) => Promise<Recording>;

export function fetchRecording(
  { slug, version }: PublicChallenge,
  program: Program,
  context: string,
  world = 0,
): Promise<Recording> {
  return request("POST", `challenges/${slug}/recording`, { program, version, context, world });
}
