import { signal } from "@preact/signals";
import type { NextPractice, PracticeOffer } from "../api/generated/classrooms";
import { RequestError, request } from "../api/http";
import { t } from "../i18n";
import type { Workbench } from "../workbench";

/** After a score, what to practise next. An assignment has its own next, so it gets only help. */
export default function plugin(bench: Workbench): void {
  const { submissions, setup } = bench;
  if (!submissions || setup.person?.role !== "student") return;
  const offered = signal<{ after: string; offer: PracticeOffer } | null>(null);
  const isWanted = ({ reason }: PracticeOffer) =>
    setup.context === "practice" ? reason !== "unfinished" : reason === "easier";
  const ask = async (after: string) => {
    try {
      const { offer } = await request<NextPractice>("GET", "practice/next");
      if (offer && isWanted(offer) && after === submissions.latest.peek()?.id) {
        offered.value = { after, offer };
      }
    } catch (error) {
      // My work has the same offer.
      if (!(error instanceof RequestError)) throw error;
    }
  };
  bench.onDispose(
    submissions.latest.subscribe((latest) => {
      if (latest?.status === "scored") void ask(latest.id);
    }),
  );
  bench.slots.add("verdict", () => {
    const { after, offer } = offered.value ?? {};
    if (!offer || after !== submissions.latest.value?.id) return null;
    if (bench.scoreSource.value !== "submission") return null;
    const { title } = offer;
    return (
      <p class="notice">
        <a href={offer.address}>
          {offer.isVariant
            ? t("Practise a fresh variant of {title}", { title })
            : t("Practise {title}", { title })}
        </a>
        <br />
        {offer.why}
      </p>
    );
  });
}
