import { useEffect, useRef, useState } from "preact/hooks";
import { RequestError } from "../api/http";
import { useFailure } from "../api/use-failure";
import { t } from "../i18n";

export function messageOf(error: unknown): string {
  if (error instanceof RequestError) return error.message;
  reportError(error);
  return t("Something went wrong. Reload the page to try again.");
}

export interface Loading<T> {
  value?: T;
  failure?: string;
  retry(): void;
}

/** Loads once, when the component appears. */
export function useLoaded<T>(load: () => Promise<T>): Loading<T> {
  const [state, setState] = useState<{ value?: T; failure?: string }>({});
  const tries = useRef(0);
  const retry = () => {
    const turn = ++tries.current;
    // A slow answer must not replace a later one.
    const settle = (next: typeof state) => turn === tries.current && setState(next);
    setState({});
    load().then(
      (value) => settle({ value }),
      (error) => settle({ failure: messageOf(error) }),
    );
  };
  useEffect(retry, []);
  return { ...state, retry };
}

/** Runs a button's request, one at a time, and keeps why it failed. */
export function useAction(act: () => Promise<void>) {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useFailure();
  const run = () => {
    if (isBusy) return;
    setBusy(true);
    setFailure(null);
    act()
      .catch((error) => setFailure(error instanceof RequestError ? error : messageOf(error)))
      .finally(() => setBusy(false));
  };
  return { isBusy, failure, run };
}
