import { request } from "../../api/http";
import type { AnyProgram, Frame, PublicChallenge, Result } from "../../api/types";

export interface Recording {
  frames: Frame[];
  result: Result;
}

export type Recorder = (program: AnyProgram, world: number) => Promise<Recording>;

export function fetchRecording(
  { slug, version }: PublicChallenge,
  program: AnyProgram,
  context: string,
  world = 0,
): Promise<Recording> {
  return request("POST", `challenges/${slug}/recording`, { program, version, context, world });
}
