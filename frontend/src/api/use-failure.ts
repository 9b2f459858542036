import { useEffect, useState } from "preact/hooks";
import { delay } from "./backoff";
import { RequestError, request } from "./http";

/** Also how long the words stay at least, so that they can be read. */
const ASK_EVERY_MS = 3000;

function isUnreachable(error: unknown): boolean {
  return error instanceof RequestError && error.status === 0;
}

/**
 * Why the last action failed, and a way to set that, or with null to clear it. "Cannot be reached"
 * goes by itself once it is no longer true.
 */
export function useFailure(): [message: string, setFailure: (error: unknown) => void] {
  const [failure, setFailure] = useState<unknown>(null);
  useEffect(() => {
    let isWaiting = isUnreachable(failure);
    void (async () => {
      while (isWaiting) {
        await delay(ASK_EVERY_MS);
        const isBack = isWaiting && (await request("GET", "me").then(Boolean, () => false));
        if (isBack && isWaiting) return setFailure(null);
      }
    })();
    return () => {
      isWaiting = false;
    };
  }, [failure]);
  return [failure instanceof Error ? failure.message : String(failure ?? ""), setFailure];
}

/** Runs requests, and keeps the reason why the last one failed. `act` gives whether it worked. */
export function useAction(): [act: (action: () => unknown) => Promise<boolean>, failure: string] {
  const [failure, setFailure] = useFailure();
  async function act(action: () => unknown): Promise<boolean> {
    setFailure(null);
    try {
      await action();
      return true;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      setFailure(error);
      return false;
    }
  }
  return [act, failure];
}
