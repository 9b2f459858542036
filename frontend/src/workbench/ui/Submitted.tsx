import type { Result } from "../../api/types";
import { formatScore, t } from "../../i18n";
import { isPending, type Submissions } from "../submit/submissions";
import { Stars } from "./Stars";

function describeBest(best: Result | null | undefined): string {
  if (!best) return t("none yet");
  if (best.score) return formatScore(best.score.final);
  // In a round, a refused program counts for as far as it got.
  return t("Completion {completion}", { completion: formatScore(best.completion) });
}

export function Submitted({ submissions }: { submissions: Submissions }) {
  const best = submissions.best.value?.result;
  const mark = submissions.best.value?.mark?.value;
  const latest = submissions.latest.value;
  return (
    <section class="wb-submitted" aria-label={t("Best submitted")}>
      <span class="muted">{t("Best submitted")}</span>
      {latest && isPending(latest) && <span class="chip warning">{t("Sending…")}</span>}
      <strong>{mark ? t("Mark {mark}", { mark: formatScore(mark) }) : describeBest(best)}</strong>
      {best?.score && <Stars count={best.stars} />}
    </section>
  );
}
