import type { TournamentBoard } from "../api/generated/versus";
import { t } from "../i18n";
import { nameOf } from "./words";
import "./champion.css";

// Scattered evenly down both sides, clear of the name.
const CONFETTI = Array.from({ length: 48 }, (_, index) => ({
  left: `${((index * 0.755) % 1) * 30 + (index % 2 ? 69 : 1)}%`,
  top: `${((index * 0.57) % 1) * 96}%`,
  transform: `rotate(${index * 47}deg)`,
  animationDelay: `${(index % 12) * 0.11}s`,
}));

function Trophy() {
  return (
    <svg class="tn-trophy" viewBox="0 0 120 120" aria-hidden="true">
      <path
        d="M30 22H12c0 24 10 34 26 36M90 22h18c0 24-10 34-26 36"
        fill="none"
        stroke="#d99a1c"
        stroke-width="7"
        stroke-linejoin="round"
      />
      <path d="M53 70h14v16l12 10H41l12-10z" fill="#d99a1c" />
      <path d="M28 10h64v26c0 26-14 40-32 40S28 62 28 36z" fill="var(--gold)" />
      <path d="m60 22 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z" fill="#fff6dc" />
      <rect x="32" y="95" width="56" height="17" rx="4" fill="var(--accent)" />
    </svg>
  );
}

export function Champion({ board, player }: { board: TournamentBoard; player: number }) {
  const staying = new Set(board.entrants.filter((one) => !one.hasLeft).map(({ id }) => id));
  const others = board.table.filter((row) => row.player !== player && staying.has(row.player));
  const isByLot =
    board.format === "knockout"
      ? board.stages.at(-1)?.games[0]?.reason === "seed"
      : board.table[0]?.decidedBy === "seed";
  const finalist = board.stages.at(-1)?.games[0]?.sides.find((s) => s && s.player !== player);
  const next = board.format === "knockout" ? [finalist] : others.slice(0, 2);
  const places = [t("Second place:"), t("Third place:")];
  return (
    <section class="tn-champion" aria-label={t("Champion")}>
      {CONFETTI.map((style, index) => (
        <i key={index} style={style} />
      ))}
      <Trophy />
      <p>{t("The champion is")}</p>
      <h2>{nameOf(board, player)}</h2>
      {isByLot && <p>{t("A tie: settled by lot")}</p>}
      <ol>
        {next.map(
          (row, index) =>
            row && (
              <li key={row.player}>
                {places[index]} <strong>{nameOf(board, row.player)}</strong>
              </li>
            ),
        )}
      </ol>
    </section>
  );
}
