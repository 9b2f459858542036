import { useMemo } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import type { ReadingsProps } from "../rig";
import { countEmptyGrips, type Layout, layoutAfter } from "./layout";
import { cordColour, SLACK_COLOUR } from "./strain";
import { CORDS, SLACK_N } from "./tension";
import {
  type CordsWorld,
  cordsWorld,
  describePoint,
  knotOf,
  standingAt,
  thingNames,
  tidy,
} from "./world";

function Tension({ cord, newtons, limit }: { cord: string; newtons?: number; limit: number }) {
  const share = (newtons ?? 0) / limit;
  const isSlack = newtons !== undefined && newtons < SLACK_N;
  return (
    <div style={{ "--share": share, "--cord": isSlack ? SLACK_COLOUR : cordColour(share) }}>
      <dt>{t("Cord {cord}", { cord })}</dt>
      <dd>
        {newtons === undefined ? "–" : `${formatNumber(newtons, 0)} N`}
        <small>{isSlack ? t("slack") : `${formatNumber(100 * share, 0)}%`}</small>
      </dd>
    </div>
  );
}

function Things({ world, layout }: { world: CordsWorld; layout: Layout }) {
  const names = thingNames();
  return (
    <ol class="cords-things" aria-label={t("Things")}>
      {world.things.map(({ kind, massKg, at, goal }, index) => {
        const base = layout.bases[index] ?? standingAt(world, at);
        return (
          <li key={String(at)}>
            <strong>
              {names[kind]} {index + 1}
            </strong>{" "}
            <span class="muted">· {massKg} kg</span>{" "}
            {layout.placed.includes(index) && <span class="chip success">{t("In place")}</span>}
            {layout.disturbed.includes(index) && <span class="chip error">{t("Put it back")}</span>}
            <dl>
              <dt>{t("Now")}</dt>
              <dd>{layout.held === index ? t("in the gripper") : describePoint(base)}</dd>
              {!world.isFree && (
                <>
                  <dt>{goal ? t("Belongs") : t("Leave at")}</dt>
                  <dd>{describePoint(standingAt(world, goal ?? at))}</dd>
                </>
              )}
            </dl>
          </li>
        );
      })}
    </ol>
  );
}

export function Readings({ challenge, moment: { pose, events } }: ReadingsProps) {
  const world = cordsWorld(challenge);
  const things = useMemo(
    () => <Things world={world} layout={layoutAfter(world, events)} />,
    [challenge, events],
  );
  return (
    <div class="cords-readings">
      <dl class="cords-tensions">
        {CORDS.map((cord) => (
          <Tension key={cord} cord={cord} newtons={pose[`tension${cord}`]} limit={world.limitN} />
        ))}
      </dl>
      <dl>
        <dt>{t("Gripper")}</dt>
        <dd>{describePoint(knotOf(pose))}</dd>
        <dt>{t("Load")}</dt>
        <dd>
          {t("{mass} kg · limit {limit} N", {
            mass: tidy(pose.massKg ?? 0, 1),
            limit: world.limitN,
          })}
        </dd>
        {world.emptyGripCost ? (
          <>
            <dt>{t("Empty grips")}</dt>
            <dd>
              {t("{count} · each costs {cost}", {
                count: countEmptyGrips(events),
                cost: world.emptyGripCost,
              })}
            </dd>
          </>
        ) : null}
        {world.sensorRange ? (
          <>
            <dt>{t("Sensors see")}</dt>
            <dd>{t("{range} m down", { range: world.sensorRange })}</dd>
          </>
        ) : null}
      </dl>
      {things}
    </div>
  );
}
