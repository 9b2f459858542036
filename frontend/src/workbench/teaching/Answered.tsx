import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { RequestError } from "../../api/http";
import { t } from "../../i18n";

interface AnsweredProps<T> {
  ask(): Promise<T>;
  children(answer: T): ComponentChildren;
}

/** Asks once, when it appears. For another question, give it another `key`. */
export function Answered<T>({ ask, children }: AnsweredProps<T>) {
  const state = useSignal<{ answer: T } | { failure: string } | null>(null);
  const load = () => {
    state.value = null;
    ask().then(
      (answer) => {
        state.value = { answer };
      },
      (error) => {
        const cause = error instanceof RequestError ? error.message : "";
        state.value = { failure: cause || t("The server cannot be reached.") };
      },
    );
  };
  useEffect(load, []);
  const now = state.value;
  if (!now) return <p class="muted">{t("Looking at what your program did…")}</p>;
  if ("answer" in now) return <>{children(now.answer)}</>;
  return (
    <p>
      {now.failure}{" "}
      <button type="button" class="button small" onClick={load}>
        {t("Try again")}
      </button>
    </p>
  );
}
