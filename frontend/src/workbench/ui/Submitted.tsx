import { formatNumber, t } from "../../i18n";
import { isPending, type Submissions } from "../submit/submissions";
import { Stars } from "./Stars";

export function Submitted({ submissions }: { submissions: Submissions }) {
  const best = submissions.best.value?.result;
  const latest = submissions.latest.value;
  return (
    <section class="wb-submitted" aria-label={t("Best submitted")}>
      <span class="muted">{t("Best submitted")}</span>
      {latest && isPending(latest) && <span class="chip warning">{t("Sending…")}</span>}
      <strong>{best?.score ? formatNumber(best.score.final) : t("none yet")}</strong>
      {best?.score && <Stars count={best.stars} />}
    </section>
  );
}
