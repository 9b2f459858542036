import { useSignal, useSignalEffect } from "@preact/signals";
import { t } from "../../i18n";
import type { Sound } from "../shared/sound";
import { FANFARE } from "./sounds";
import type { LabState } from "./state";

interface Experiment {
  text: () => string;
  isMet: (lab: LabState) => boolean;
}

const EXPERIMENTS: Experiment[] = [
  {
    text: () => t("Make two cords go slack at once."),
    isMet: (lab) => lab.namesOf("slack").length >= 2,
  },
  {
    text: () => t("Overload a 200 N cord with 10 kg."),
    isMet: (lab) =>
      lab.setup.value.mass <= 10 &&
      lab.setup.value.limit >= 200 &&
      lab.namesOf("overloaded").length > 0,
  },
  {
    text: () => t("Hold 50 kg with a 200 N limit."),
    isMet: ({ setup, verdict }) =>
      setup.value.mass >= 50 && setup.value.limit <= 200 && verdict.value === "balanced",
  },
  {
    text: () => t("Rescue a load with the best split."),
    isMet: (lab) => lab.prefersBestSplit.value && lab.rescue.value !== null,
  },
];

/** Things to try, ticked off for as long as the page is open. */
export function Experiments({ lab, sound }: { lab: LabState; sound: Sound }) {
  const done = useSignal<Experiment[]>([]);
  useSignalEffect(() => {
    const fresh = EXPERIMENTS.filter((one) => !done.peek().includes(one) && one.isMet(lab));
    if (fresh.length === 0) return;
    done.value = [...done.peek(), ...fresh];
    sound.play(...FANFARE);
  });
  return (
    <section class="card cords-experiments">
      <h2>{t("Try this")}</h2>
      <ul>
        {EXPERIMENTS.map((one) => {
          const isDone = done.value.includes(one);
          return (
            <li key={one.text()} class={isDone ? "done" : ""}>
              <span role="img" aria-label={isDone ? t("Done") : t("Not done yet")} />
              {one.text()}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
