import { formatScore, t } from "../i18n";
import type { Workbench } from "../workbench";

/** The server's mark for the submission on the score card, with its reason. */
export function Mark({ bench }: { bench: Workbench }) {
  const { submissions, scoreSource, problems } = bench;
  const scored = submissions?.lastScored.value;
  const isShown = scoreSource.value === "submission" && problems.value.length === 0;
  if (!isShown || !scored?.mark || scored.id !== submissions?.latest.value?.id) return null;
  const { value, why } = scored.mark;
  return (
    <p
      class={`assignment-mark notice ${why.code === "full" ? "success" : "warning"}`}
      role="status"
    >
      <strong>
        {value === null ? t("No mark yet.") : t("Mark: {mark}.", { mark: formatScore(value) })}
      </strong>{" "}
      {why.message}
    </p>
  );
}
