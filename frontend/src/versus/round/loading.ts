import { useEffect, useState } from "preact/hooks";
import { backoffMs, delay } from "../../api/backoff";
import { RequestError } from "../../api/http";
import type { RoundFeed } from "./feed";

/** Reads one of the round's routes, trying until the network lets it. A string is a refusal. */
export function useRoundData<T extends object>(feed: RoundFeed, path: string): T | string | null {
  const [data, setData] = useState<T | string | null>(null);
  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<T | string | null> {
      for (let failures = 0; isWanted; failures++) {
        try {
          return await feed.call<T>("GET", path);
        } catch (error) {
          if (!(error instanceof RequestError)) throw error;
          const isEarly = error.problems[0]?.code === "not-started";
          if (!error.isWorthRetrying && !isEarly) return error.message;
          await delay(backoffMs(failures, 200, 3000));
        }
      }
      return null;
    }
    void load().then((found) => isWanted && setData(found));
    return () => {
      isWanted = false;
    };
  }, [feed, path]);
  return data;
}
