import "./Podium.css";
import { useState } from "preact/hooks";
import type { RoundView, StandingView } from "../../api/generated/versus";
import { t } from "../../i18n";
import { Badge } from "./Crowd";
import { describeStanding, nameOf } from "./words";

const STEP_MS = 1300;
export const REVEAL_MS = 3.5 * STEP_MS;
const FLAKES = 60;

function Confetti() {
  const [flakes] = useState(() =>
    Array.from({ length: FLAKES }, () => ({
      left: `${Math.random() * 100}%`,
      animationDelay: `${3 * STEP_MS + Math.random() * 1500}ms`,
      animationDuration: `${2000 + Math.random() * 2000}ms`,
    })),
  );
  return (
    <div class="round-confetti" aria-hidden="true">
      {flakes.map((style, number) => (
        <i key={number} data-tone={number % 6} style={style} />
      ))}
    </div>
  );
}

interface PodiumProps {
  rows: StandingView[];
  ranking: RoundView["ranking"];
  isRevealing: boolean;
}

export function Podium({ rows, ranking, isRevealing }: PodiumProps) {
  // Kept from the first drawing, so that the confetti outlasts the reveal.
  const [isShow] = useState(isRevealing);
  if (rows.length === 0) return <h2>{t("Nobody beat doing nothing this time.")}</h2>;
  return (
    <>
      <ol class="round-podium" data-show={isShow} aria-label={t("Podium")}>
        {rows.map((row, place) => (
          <li key={row.playerId} style={{ "--after": `${(3 - place) * STEP_MS}ms` }}>
            <div class="round-winner">
              <Badge id={row.playerId} nickname={row.nickname} />
              <strong>
                <bdi>{nameOf(row)}</bdi>
              </strong>
              <span>{describeStanding(row, ranking)}</span>
            </div>
            <div class="round-step">{row.rank}</div>
          </li>
        ))}
      </ol>
      {isShow && <Confetti />}
    </>
  );
}
