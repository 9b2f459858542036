import { useState } from "preact/hooks";
import type { RoundCode, RoundView } from "../../api/generated/versus";
import { RequestError } from "../../api/http";
import { useFailure } from "../../api/use-failure";
import type { RoundFeed } from "./feed";

export interface Hosting {
  /** Resolves to whether it worked. A double click acts once. */
  act(method: string, path: string, body?: unknown): Promise<boolean>;
  problem: string;
}

export function useHosting(feed: RoundFeed): Hosting {
  const [problem, setProblem] = useFailure();
  const [pending] = useState(() => new Set<string>());
  async function act(method: string, path: string, body?: unknown): Promise<boolean> {
    if (pending.has(path)) return false;
    pending.add(path);
    setProblem(null);
    try {
      const answer = await feed.call<RoundView | RoundCode>(method, path, body);
      if ("phase" in answer) feed.take(answer);
      return true;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      setProblem(error);
      return false;
    } finally {
      pending.delete(path);
    }
  }
  return { act, problem };
}
