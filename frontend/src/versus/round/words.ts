import type { RoundView, StandingView } from "../../api/generated/versus";
import { formatNumber, t } from "../../i18n";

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

export function describeStanding({ group, score, completion }: StandingView): string {
  if (group === "absent") return t("Nothing sent");
  if (group === "other") return t("No better than doing nothing");
  if (score) return t("{score} points", { score: formatNumber(score.final) });
  return t("Refused at {completion}% complete", { completion: formatNumber(completion ?? 0) });
}

export function isOnPodium({ rank, group }: StandingView): boolean {
  return rank <= 3 && (group === "finished" || group === "refused");
}
