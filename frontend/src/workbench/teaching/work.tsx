import "./teaching.css";
import type { PublicChallenge } from "../../api/types";
import { t } from "../../i18n";

export type Work = NonNullable<PublicChallenge["work"]>;

export function workNames(): Record<Work, string> {
  return {
    make: t("Make it"),
    modify: t("Change it"),
    fix: t("Find the bug"),
    order: t("Put in order"),
    predict: t("Predict"),
    investigate: t("Investigate"),
  };
}

/** Making a program is the usual work, and needs no label. */
export function WorkLabel({ work }: { work?: Work }) {
  return work && work !== "make" ? <span class="chip work-label">{workNames()[work]}</span> : null;
}

/** How to go about it, beside the program. */
export function WorkNotice({ work }: { work?: Work }) {
  const advice: Partial<Record<Work, string>> = {
    fix: t("This program has a bug. Run it first, and watch where it goes wrong."),
    order: t("These are all the blocks you need. Drag them into the right order."),
  };
  return work && advice[work] ? <p class="notice">{advice[work]}</p> : null;
}
