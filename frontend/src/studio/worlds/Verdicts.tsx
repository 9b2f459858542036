import { useEffect, useState } from "preact/hooks";
import type { WorldVerdicts } from "../../api/types";
import { t } from "../../i18n";
import type { Draft, DraftDocument } from "../draft";
import { messageOf, useAction } from "../requests";
import type { StepProps } from "../steps";
import { setTargets } from "../targets";

const QUIET_MS = 700;
const MENDED_BY_TARGETS = /^(reference-(completion|efficiency|time|idle)|target-)/;

export interface Judging {
  verdicts?: WorldVerdicts;
  failure?: string;
  retry(): void;
}

/** Nothing while the draft has changed since it was judged, or has only one world. */
export function useVerdicts(draft: Draft): Judging {
  const document = draft.document.value;
  const [tries, setTries] = useState(0);
  const [judged, setJudged] = useState<Partial<Judging> & { of?: DraftDocument }>({});
  useEffect(() => {
    if (!document.moreWorlds?.length) return;
    let isLatest = true;
    const settle = (answer: Partial<Judging>) => isLatest && setJudged({ ...answer, of: document });
    const judge = () =>
      draft.ask<WorldVerdicts>("GET", "worlds").then(
        (verdicts) => settle({ verdicts }),
        (error) => settle({ failure: messageOf(error) }),
      );
    const timer = setTimeout(judge, QUIET_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [document, tries]);
  return { ...(judged.of === document ? judged : {}), retry: () => setTries(tries + 1) };
}

/** What publishing would say of the worlds, with the way to put it right. */
export function WorldChecks({ draft, goTo, judging }: StepProps & { judging: Judging }) {
  const { reference } = draft.document.value;
  const { verdicts, failure } = judging;
  const [fault] = verdicts?.failures ?? [];
  const [triedOn, setTriedOn] = useState<string>();
  const retarget = useAction(async () => {
    if (reference) await setTargets(draft, reference);
    setTriedOn(fault?.message);
  });
  // Flags, and places set by hand, do not follow the reference.
  const staysPut = fault && fault.message === triedOn;
  const found = fault ?? verdicts?.advice[0];
  const button = (label: string, onClick: () => void) => (
    <button type="button" class="button small" onClick={onClick}>
      {label}
    </button>
  );
  const tone = failure ? "error" : found ? "warning" : verdicts ? "success" : "";
  const calm = verdicts
    ? t("The reference passes in every world. An answer copied from one of them fails.")
    : t("Trying the reference in each world…");
  return (
    <div class={`notice studio-ask ${tone}`}>
      <span role="status" aria-label={t("Checks on the worlds")}>
        {failure ?? found?.message ?? calm} {fault && retarget.failure}{" "}
        {staysPut && <strong>{t("This target is set by hand, so it did not move.")}</strong>}
      </span>
      {failure && button(t("Try again"), judging.retry)}
      {fault &&
        !staysPut &&
        MENDED_BY_TARGETS.test(fault.code) &&
        button(t("Use its results as the targets"), retarget.run)}
      {fault?.code.includes("reference") &&
        button(t("Go to the reference"), () => goTo("reference"))}
    </div>
  );
}
