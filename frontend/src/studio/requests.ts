import { useEffect, useRef, useState } from "preact/hooks";
import { RequestError } from "../api/http";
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
  const [state, setState] = useState({ isBusy: false, failure: "" });
  const run = () => {
    if (state.isBusy) return;
    setState({ isBusy: true, failure: "" });
    act().then(
      () => setState({ isBusy: false, failure: "" }),
      (error) => setState({ isBusy: false, failure: messageOf(error) }),
    );
  };
  return { ...state, run };
}
