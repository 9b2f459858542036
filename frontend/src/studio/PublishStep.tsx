import { RequestError } from "../api/http";
import type { DraftChecks, Published } from "../api/types";
import { t } from "../i18n";
import { Pending } from "./fields";
import { NewerVersion } from "./NewerVersion";
import { useAction, useLoaded } from "./requests";
import { type StepProps, stepToMend } from "./steps";

export function PublishStep({ draft, goTo }: StepProps) {
  const checks = useLoaded(() => draft.ask<DraftChecks>("GET", "checks"));
  const publish = useAction(async () => {
    try {
      location.assign((await draft.ask<Published>("POST", "publication")).url);
    } catch (error) {
      const isBehind = error instanceof RequestError && error.problems[0]?.code === "newer-version";
      if (!isBehind) throw error;
      checks.retry();
    }
  });
  const failures = checks.value?.failures;
  const isReady = failures?.length === 0;
  if (checks.value?.newer) {
    return (
      <div class="page card stack studio-publish">
        <h2>{t("“{title}” has changed", { title: draft.document.value.title })}</h2>
        <NewerVersion draft={draft} newer={checks.value.newer} />
      </div>
    );
  }
  return (
    <div class="page card stack studio-publish">
      <h2>{t("Is “{title}” ready?", { title: draft.document.value.title })}</h2>
      {!failures && <Pending loading={checks} />}
      {failures?.map((failure) => (
        <p key={failure.message} class="notice error studio-ask">
          <span>{failure.message}</span>
          <button type="button" class="button small" onClick={() => goTo(stepToMend(failure))}>
            {t("Put it right")}
          </button>
        </p>
      ))}
      {isReady && (
        <div class="notice success" role="status">
          <strong>{t("Every check passes.")}</strong>
          <ul>
            <li>{t("The weights sum to 1.")}</li>
            <li>{t("The machine starts in a safe place.")}</li>
            <li>{t("The reference finishes, scores 100 and beats doing nothing.")}</li>
            {draft.document.value.moreWorlds?.[0] && (
              <li>{t("It passes in every world. An answer copied from one of them fails.")}</li>
            )}
            <li>{t("The starter is valid, and does not already solve it.")}</li>
          </ul>
        </div>
      )}
      <p class="muted">
        {draft.setup.isPublished
          ? t("This makes a new version. Scores, assignments and rounds keep the one they have.")
          : t("Only you and your co-teachers see it, until you assign it or use it in a round.")}
      </p>
      {publish.failure && (
        <p class="notice error" role="alert">
          {publish.failure}
        </p>
      )}
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={!isReady || publish.isBusy}
          onClick={publish.run}
        >
          {t("Publish this challenge")}
        </button>
        <a class="button" href={`/studio/drafts/${draft.id.value}/export/`} download>
          {t("Export the draft")}
        </a>
      </div>
    </div>
  );
}
