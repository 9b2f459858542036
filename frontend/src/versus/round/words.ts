import type { RoundView, StandingView } from "../../api/generated/versus";
import { formatScore, t } from "../../i18n";

/** The last seconds, in which clocks call for attention. */
export const HURRY_S = 10;

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function nameOf({ nickname }: { nickname: string }): string {
  return nickname || t("Deleted player");
}

export function describeRule({ ranking }: RoundView): string {
  return ranking === "completion"
    ? t("The highest completion wins, then the highest score. In a tie, the first to send it wins.")
    : t("The highest score wins. In a tie, the first to send it wins.");
}

/** What the round is ranked by comes first. */
export function describeStanding(row: StandingView, ranking: RoundView["ranking"]): string {
  const completion = formatScore(row.completion ?? 0);
  if (row.group === "absent") return t("Nothing sent");
  if (row.group === "other") return t("No better than doing nothing");
  if (!row.score) return t("Refused at {completion}% complete", { completion });
  const score = formatScore(row.score.final);
  return ranking === "completion"
    ? t("{completion}% complete, {score} points", { completion, score })
    : t("{score} points", { score });
}
