import { Button } from "../../design/controls";
import { formatNumber, t } from "../../i18n";
import type { Analysis, Gait, Linkage } from "../../rigs/walker/linkage";
import { Icon } from "../../workbench/ui/Icon";
import type { Lab } from "./lab";
import { missingBarWords, mobilityWords, turningWords } from "./words";

function Heading({ isGood, children }: { isGood: boolean; children: string }) {
  return (
    <h2 class={isGood ? "ll-good" : "ll-bad"}>
      <Icon name={isGood ? "check" : "warning"} />
      {children}
    </h2>
  );
}

const paragraphs = (lines: string[]) => lines.map((line) => <p key={line}>{line}</p>);

function Mobility({ analysis, original }: { analysis: Analysis; original: Linkage }) {
  const { links, joints, mobility, mechanism } = analysis;
  const signed = (value: number) => String(value).replace("-", "−");
  return (
    <section>
      <Heading isGood={mechanism.isDetermined}>{t("How many ways can it move?")}</Heading>
      <p class="ll-sum">
        <small>{t("mobility = 3 × (links − 1) − 2 × joints")}</small>
        <span>
          3 × ({links} − 1) − 2 × {signed(joints)} = <strong>{signed(mobility)}</strong>
        </span>
      </p>
      {paragraphs([...mobilityWords(analysis), ...missingBarWords(analysis, original)])}
      <details>
        <summary>{t("How are links and joints counted?")}</summary>
        {paragraphs([
          t("A link is one stiff piece: the frame, a bar, or a whole shaded triangle."),
          t("A pin through two links is one joint. A pin through three links is two joints."),
          t(
            "Every link but the frame could slide across, slide up and spin: that is 3 ways each. Every joint takes 2 of them away.",
          ),
        ])}
      </details>
    </section>
  );
}

function figures(): [name: string, meaning: string, show: (gait: Gait) => string][] {
  const length = (value: number) => formatNumber(value, 2);
  const percent = (share: number, decimals: number) => `${formatNumber(100 * share, decimals)}%`;
  return [
    [t("Stride"), t("from back to front"), (gait) => length(gait.stride)],
    [t("Lift"), t("from lowest to highest"), (gait) => length(gait.lift)],
    [
      t("Stance share"),
      t("of a turn with the foot down"),
      (gait) => percent(gait.stanceFraction, 0),
    ],
    [t("Stance length"), t("covered with the foot down"), (gait) => length(gait.stanceLength)],
    [t("Stance flatness"), t("0% is perfectly flat"), (gait) => percent(gait.flatness, 2)],
    [t("Foot speed"), t("when down, per radian (57°)"), (gait) => length(gait.stanceSpeed)],
  ];
}

function Walking({ gait, original }: { gait: Gait | null; original: Gait | null }) {
  return (
    <section>
      <h2>{t("How does it walk?")}</h2>
      {gait ? (
        <table class="table ll-figures">
          <thead>
            <tr>
              <td />
              <th scope="col" class="number">
                {t("Yours")}
              </th>
              <th scope="col" class="number">
                {t("Original")}
              </th>
            </tr>
          </thead>
          <tbody>
            {figures().map(([name, meaning, show]) => (
              <tr key={name}>
                <th scope="row">
                  {name} <small>{meaning}</small>
                </th>
                <td class="number">{show(gait)}</td>
                <td class="number muted">{original ? show(original) : "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p>{t("Its step can be measured once the crank turns all the way.")}</p>
      )}
      {gait && (
        <p class="muted">
          {t("Stance is when the foot is down: in the lowest tenth of its lift.")}
        </p>
      )}
    </section>
  );
}

export function Checks({ lab }: { lab: Lab }) {
  const analysis = lab.analysis.value;
  const swing = lab.swing.value;
  return (
    <section class="card ll-panel ll-checks" aria-label={t("Checks")}>
      <Mobility analysis={analysis} original={lab.original.value} />
      <section>
        <Heading isGood={analysis.verdict === "turns"}>{t("Does the crank turn?")}</Heading>
        {paragraphs(turningWords(analysis, swing))}
        {swing && (
          <Button look="small" onClick={() => lab.turnByHand(360)}>
            {t("Show me the jam")}
          </Button>
        )}
      </section>
      <Walking gait={analysis.gait} original={lab.originalAnalysis.value.gait} />
    </section>
  );
}
