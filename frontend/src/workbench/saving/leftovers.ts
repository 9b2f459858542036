/** What every page does about edits and submissions that the server has yet to confirm. */

import { backoffMs, delay } from "../../api/backoff";
import { pagePerson } from "../../api/page";
import { t } from "../../i18n";
import { showFate } from "../submit/fate-notice";
import { sendWaiting, type WaitingSubmission, waitingSubmissions } from "../submit/waiting";
import { canSignInAgain } from "./presence";
import { sendLeftovers, unsentEdits } from "./unsent";

/** How long Sign out waits for a last try at sending. */
const PATIENCE_MS = 2000;

async function seeThrough(submissions: WaitingSubmission[]): Promise<void> {
  let waiting = submissions;
  for (let tries = 0; waiting.length > 0; tries++) {
    if (tries > 0) await delay(backoffMs(tries));
    for (const submission of waiting) {
      const fate = await sendWaiting(submission);
      if (fate.kind !== "waiting") waiting = waiting.filter((other) => other !== submission);
      if (fate.kind !== "waiting" || tries === 0) showFate(submission, fate);
    }
  }
}

/** So that nothing waits for its challenge to be opened again. */
export async function sendWhatIsWaiting(): Promise<void> {
  unsentEdits.forgetAbandoned();
  waitingSubmissions.forgetAbandoned();
  const person = pagePerson();
  if (!person) return;
  await Promise.all([sendLeftovers(person.id), seeThrough(waitingSubmissions.of(person.id))]);
}

function whatIsUnsent(person: string): string | null {
  const [submission] = waitingSubmissions.of(person);
  if (submission) {
    return t("Your program for “{title}” is still waiting to be submitted.", {
      title: submission.title,
    });
  }
  return unsentEdits.of(person).length > 0 ? t("Your last changes are not saved yet.") : null;
}

async function mayLeave(person: { id: string; role: string }): Promise<boolean> {
  let wasRefused = false;
  const lastTries = waitingSubmissions.of(person.id).map(async (submission) => {
    const fate = await sendWaiting(submission);
    if (fate.kind !== "refused") return;
    wasRefused = true;
    showFate(submission, fate);
  });
  await Promise.race([Promise.all([sendLeftovers(person.id), ...lastTries]), delay(PATIENCE_MS)]);
  // They stay to read why.
  if (wasRefused) return false;
  const unsent = whatIsUnsent(person.id);
  if (!unsent) return true;
  const then = canSignInAgain(person)
    ? t("Your work stays in this browser, and is sent only when you sign in here again.")
    : t("If you sign out now, that work is lost.");
  return confirm(`${unsent} ${then} ${t("Sign out anyway?")}`);
}

export function warnAtSignOut(): void {
  const form = document.querySelector<HTMLFormElement>("#sign-out");
  const person = pagePerson();
  if (!form || !person) return;
  let isAsking = false;
  form.addEventListener("submit", async (event) => {
    if (!whatIsUnsent(person.id)) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    if (await mayLeave(person)) form.submit();
    isAsking = false;
  });
}
