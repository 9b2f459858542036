import { useState } from "preact/hooks";
import type { RoundCode, RoundView } from "../../api/generated/versus";
import { useAction } from "../../api/use-failure";
import type { RoundFeed } from "./feed";

export interface Hosting {
  /** Resolves to whether it worked. A double click acts once. */
  act(method: string, path: string, body?: unknown): Promise<boolean>;
  problem: string;
}

export function useHosting(feed: RoundFeed): Hosting {
  const [attempt, problem] = useAction();
  const [pending] = useState(() => new Set<string>());
  async function act(method: string, path: string, body?: unknown): Promise<boolean> {
    if (pending.has(path)) return false;
    pending.add(path);
    return attempt(async () => {
      const answer = await feed.call<RoundView | RoundCode>(method, path, body);
      if ("phase" in answer) feed.take(answer);
    }).finally(() => pending.delete(path));
  }
  return { act, problem };
}
