import { Button } from "../../design/controls";
import { formatNumber, t, tn } from "../../i18n";
import { NEARLY_SLACK_N } from "../../rigs/cords/heatmap";
import { GRAVITY, SLACK_N } from "../../rigs/cords/tension";
import { strainColour } from "./drawing";
import type { Cord, LabState } from "./state";
import { conditionOf, listOf, metres, newtons, percent } from "./words";

// A longer figure would not fit its column.
const MOST_SHOWN_SHARE = 9.99;

export function Forces({ lab }: { lab: LabState }) {
  const { ceiling, mass } = lab.setup.value;
  const drop = ceiling - lab.position.value.z;
  const cords = lab.cords.value;
  const lift = cords.reduce((sum, cord) => sum + (cord.tension * drop) / cord.length, 0);
  return (
    <section class="card cords-forces">
      <h2>{t("How hard each cord pulls")}</h2>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{t("Cord")}</th>
            <th scope="col" class="number">
              {t("Length")}
            </th>
            <th scope="col" class="number">
              {t("Tension")}
            </th>
            <th scope="col" class="number">
              {t("Of the limit")}
            </th>
          </tr>
        </thead>
        <tbody>
          {cords.map((cord) => (
            <Row key={cord.name} cord={cord} />
          ))}
        </tbody>
      </table>
      <dl class="cords-sum">
        <div>
          <dt>{t("Upward pull, in all")}</dt>
          <dd>{newtons(lift)}</dd>
        </div>
        <div>
          <dt>{t("Weight, m·g")}</dt>
          <dd>{newtons(mass * GRAVITY)}</dd>
        </div>
      </dl>
      <Warnings lab={lab} />
    </section>
  );
}

function Row({ cord }: { cord: Cord }) {
  const meter = {
    "--filled": `${Math.min(100, 100 * cord.share)}%`,
    "--strain": strainColour(cord.share, "var(--cord-lightness)"),
  };
  return (
    <tr class={cord.condition}>
      <th scope="row">
        {cord.name} <small>{conditionOf(cord)}</small>
      </th>
      <td class="number">{metres(cord.length)}</td>
      <td class="number">{newtons(cord.tension)}</td>
      <td class="number">
        <span class="cords-meter" style={meter}>
          {cord.share > MOST_SHOWN_SHARE ? `> ${percent(MOST_SHOWN_SHARE)}` : percent(cord.share)}
        </span>
      </td>
    </tr>
  );
}

function Warnings({ lab }: { lab: LabState }) {
  const [slack, overloaded] = [lab.namesOf("slack"), lab.namesOf("overloaded")];
  const { shortfall } = lab.solution.value;
  const verdict = lab.verdict.value;
  const nearlySlack = lab.nearlySlack.value;
  const rescue = lab.rescue.value;
  return (
    <div class="cords-warnings">
      {verdict === "cannot-balance" && (
        <p class="notice error">
          <strong>{t("Cannot balance.")}</strong>{" "}
          {t(
            "No way of sharing the load keeps every cord within the limit. {force} is left over.",
            {
              // A shortfall too small to show is still not nothing.
              force: newtons(Math.max(shortfall, 0.1)),
            },
          )}
        </p>
      )}
      {overloaded.length > 0 && (
        <p class="notice error">
          <strong>{t("Overload.")}</strong>{" "}
          {tn(
            "Cord {names} is over the limit.",
            "Cords {names} are over the limit.",
            overloaded.length,
            {
              names: listOf(overloaded),
            },
          )}
        </p>
      )}
      {rescue && <BestSplit lab={lab} peak={Math.max(...rescue)} />}
      {slack.length > 0 && (
        <p class="notice warning">
          <strong>{t("Slack.")}</strong>{" "}
          {tn(
            "Cord {names} pulls less than {force} N, so the gripper can sway.",
            "Cords {names} pull less than {force} N, so the gripper can sway.",
            slack.length,
            { names: listOf(slack), force: formatNumber(SLACK_N, 0) },
          )}
        </p>
      )}
      {nearlySlack.length > 0 && (
        <p class="notice warning">
          {tn(
            "Cord {names} is nearly slack: it pulls less than {force} N.",
            "Cords {names} are nearly slack: they pull less than {force} N.",
            nearlySlack.length,
            { names: listOf(nearlySlack), force: formatNumber(NEARLY_SLACK_N, 0) },
          )}
        </p>
      )}
      {verdict === "balanced" && !rescue && nearlySlack.length === 0 && (
        <p class="notice success">{t("All four cords are tight, and within the limit.")}</p>
      )}
    </div>
  );
}

function BestSplit({ lab, peak }: { lab: LabState; peak: number }) {
  const isUsed = lab.prefersBestSplit.value;
  const values = { force: newtons(peak) };
  return (
    <div class="notice">
      <p>
        {isUsed
          ? t(
              "This is the best split: no cord pulls more than {force}. The usual one overloads here.",
              values,
            )
          : t(
              "Only this way of sharing the load overloads. In the best split, no cord pulls more than {force}.",
              values,
            )}
      </p>
      <Button
        look="small primary"
        onClick={() => {
          lab.prefersBestSplit.value = !isUsed;
        }}
      >
        {isUsed ? t("Show the usual split") : t("Use the best split")}
      </Button>
    </div>
  );
}
