import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";

export function Hints({ hints, shown }: { hints: string[]; shown: Signal<number> }) {
  const count = shown.value;
  const hasMore = count < hints.length;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (count > 0) button.current?.scrollIntoView({ block: "nearest" });
  }, [count]);
  return (
    <div class="wb-hints">
      {count === 0 && <p class="muted">{t("Stuck? Hints open one at a time.")}</p>}
      <ol aria-label={t("Hints")} aria-live="polite">
        {hints.slice(0, count).map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ol>
      <button
        ref={button}
        type="button"
        class="button small"
        aria-disabled={!hasMore}
        onClick={() => {
          if (hasMore) shown.value++;
        }}
      >
        {hasMore
          ? t("Show hint {number} of {total}", { number: count + 1, total: hints.length })
          : t("That was the last hint")}
      </button>
    </div>
  );
}
