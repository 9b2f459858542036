/** Sentences that the screen, the log and the live region share. */

import type { Result } from "../api/types";
import { formatNumber, formatScore, t, tn } from "../i18n";
import type { Listing, Statement } from "../python/listing";
import { countPassed } from "../worlds/words";
import { refusalIn } from "../worlds/worlds";
import type { Submission } from "./submit/submissions";

type Numbering = Pick<Listing, "placeOf">;

export function seconds(ms: number, decimals = 1): string {
  return t("{seconds} s", { seconds: formatNumber(ms / 1000, decimals) });
}

export function describeStars(stars: number): string {
  return tn("{count} star out of 3", "{count} stars out of 3", stars);
}

export function describeIdle(): string {
  return t("This is no better than doing nothing, so it does not count yet.");
}

export function describeProgress(progress: number): string {
  return t("{percent}% of the job is done. Get halfway for a star!", {
    percent: formatScore(progress),
  });
}

export function describeRefusedBlock(refused: Statement, listing: Numbering): string {
  const { kind, number } = listing.placeOf(refused);
  if (kind === "line" && number) return t("Line {number} was refused", { number });
  return number ? t("Block {number} was refused", { number }) : t("A block was refused");
}

export function describeStop(completion: number): string {
  return t("Stopped. No score. Completion so far: {completion}.", {
    completion: formatScore(completion),
  });
}

/** With a `world`, a refusal there is told even if other worlds earned a score. */
export function describeResult(result: Result, listing: Numbering, world?: number): string {
  const refusal = world === undefined ? result.refusal : refusalIn(result, world);
  if (!refusal) return describeScore(result);
  const lead = result.worlds ? `${countPassed(result.worlds)}. ` : "";
  return `${lead}${describeRefusedBlock(refusal, listing)}. ${refusal.message}`;
}

export function describeScore(result: Result): string {
  const { score, errors, worlds } = result;
  if (worlds) return `${countPassed(worlds)}. ${describeStars(result.stars)}.`;
  if (!score) return errors?.[0]?.message ?? "";
  // The formula gives 40 for doing nothing, so a score leads only once it has earned a star.
  if (!result.beatsIdle) return describeIdle();
  const points = t("Score {score}.", { score: formatScore(score.final) });
  return result.stars > 0
    ? `${points} ${describeStars(result.stars)}.`
    : `${describeProgress(result.progress)} ${points}`;
}

export function describeSubmission(submission: Submission, listing: Numbering): string {
  const { status, result } = submission;
  if (result) return `${t("Submitted.")} ${describeResult(result, listing)}`;
  if (status === "sending") return t("Sending your program…");
  if (status === "retrying") {
    const cause = submission.problems[0]?.message ?? "";
    return `${t("Not sent yet. Keep this page open: we are trying again…")} ${cause}`.trim();
  }
  if (status === "queued") return t("Received. Waiting for your score…");
  if (status === "scored") return t("Handed in. Your teacher will release the marks.");
  if (status === "rejected") return t("This program was not submitted.");
  return t("Your program arrived, but its score did not come back. Submit it again.");
}
