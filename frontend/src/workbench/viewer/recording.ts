import { request } from "../../api/http";
import type { Frame, Program, PublicChallenge, Result } from "../../api/types";

export interface Recording {
  frames: Frame[];
  result: Result;
}

export function fetchRecording(
  { slug, version }: PublicChallenge,
  program: Program,
  context: string,
): Promise<Recording> {
  return request("POST", `challenges/${slug}/recording`, { program, version, context });
}
