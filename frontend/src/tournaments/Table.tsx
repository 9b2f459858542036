import { useState } from "preact/hooks";
import type { RowView } from "../api/generated/versus";
import { Button } from "../design/controls";
import { t } from "../i18n";
import type { Viewing } from "./Games";
import { amount, arithmetic, measureName, nameOf } from "./words";

function Row({ board, you, row, below }: Viewing & { row: RowView; below?: RowView }) {
  const [isOpen, setOpen] = useState(false);
  const name = nameOf(board, row.player);
  const hasLeft = board.entrants.find((entrant) => entrant.id === row.player)?.hasLeft;
  return (
    <tbody class={row.player === you ? "tn-your-row" : ""}>
      <tr>
        <td>
          <span class={`tn-rank tn-rank-${row.rank}`}>{row.rank}</span>
        </td>
        <th scope="row">
          {name} {row.player === you && <span class="chip">{t("you")}</span>}{" "}
          {hasLeft && <span class="chip warning">{t("withdrew")}</span>}{" "}
          {row.decidedBy === "seed" && <mark>▲ {t("ahead by lot")}</mark>}
        </th>
        {row.sums.map(({ measure, total }, index) => (
          <td key={measure} class={`number ${index === 0 ? "tn-points" : ""}`}>
            {measure === row.decidedBy ? (
              <mark title={t("This breaks the tie")}>▲ {amount(measure, total)}</mark>
            ) : (
              amount(measure, total)
            )}
          </td>
        ))}
        <td class="number">
          <Button
            look="small quiet"
            aria-expanded={isOpen}
            aria-label={t("Sums for {name}", { name })}
            onClick={() => setOpen(!isOpen)}
          >
            {t("Sums")} {isOpen ? "▴" : "▾"}
          </Button>
        </td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={row.sums.length + 3} class="tn-sums">
            <dl>
              {row.sums.map((sum) => (
                <div key={sum.measure}>
                  <dt>{measureName(sum.measure)}</dt>
                  <dd>{arithmetic(board, sum)}</dd>
                </div>
              ))}
            </dl>
            {row.decidedBy && below && (
              <strong>
                {t("Level on points with {name}. What decides: {measure}.", {
                  name: nameOf(board, below.player),
                  measure: measureName(row.decidedBy),
                })}
              </strong>
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function Table(viewing: Viewing) {
  const { table, format } = viewing.board;
  return (
    <section class="card table-scroll" aria-label={t("Table")}>
      <table class="table tn-table">
        <thead>
          <tr>
            <th scope="col">{t("Rank")}</th>
            <th scope="col">{t("Player")}</th>
            {table[0]?.sums.map(({ measure }) => (
              <th key={measure} scope="col" class="number">
                {measureName(measure)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        {table.map((row, index) => (
          <Row key={row.player} {...viewing} row={row} below={table[index + 1]} />
        ))}
      </table>
      <p class="muted tn-footnote">
        {t("Ties are broken from left to right, and last by lot. ▲ marks what broke one.")}{" "}
        {format !== "league" && t("Among beaten opponents, one you drew with counts half.")}{" "}
        {format === "swiss" && t("A bye counts as an opponent with your own points.")}
      </p>
    </section>
  );
}
