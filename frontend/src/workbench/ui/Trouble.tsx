import type { Problem, Refusal, Result } from "../../api/types";
import { formatNumber, formatScore, t, tn } from "../../i18n";
import { describeRefusedBlock } from "../words";
import type { Workbench } from "../workbench";
import { Icon } from "./Icon";

const PROBLEMS_SHOWN = 3;

interface ShowProps {
  bench: Workbench;
  blockId: string | undefined;
  line?: number;
}

export function ShowBlock({ bench, blockId = "", line }: ShowProps) {
  const { kind, number } = bench.listing.placeOf({ sourceBlockId: blockId, line });
  if (!number) return null;
  const show = () => (kind === "line" ? bench.showLine(number) : bench.showBlock(blockId));
  return (
    <button type="button" class="button small" onClick={show}>
      {kind === "line" ? t("Show line {number}", { number }) : t("Show block {number}", { number })}
    </button>
  );
}

export function Problems({ bench, problems }: { bench: Workbench; problems: readonly Problem[] }) {
  const more = problems.length - PROBLEMS_SHOWN;
  return (
    <>
      <h2 class="wb-trouble">
        <Icon name="warning" />
        {t("That could not start")}
      </h2>
      <ul class="wb-problems">
        {problems.slice(0, PROBLEMS_SHOWN).map(({ code, message, sourceBlockId, line }) => (
          <li key={`${code} ${sourceBlockId}`}>
            {message}
            <ShowBlock bench={bench} blockId={sourceBlockId} line={line} />
          </li>
        ))}
      </ul>
      {more > 0 && <p>{tn("And {count} more problem.", "And {count} more problems.", more)}</p>}
    </>
  );
}

interface RefusalProps {
  bench: Workbench;
  result: Result;
  refusal: Refusal;
  isOld: boolean;
}

export function RefusalCard({ bench, result, refusal, isOld }: RefusalProps) {
  const [x = "", y = "", z = ""] = refusal.point?.map((value) => formatNumber(value, 2)) ?? [];
  return (
    <>
      <h2 class="wb-trouble">
        <Icon name="warning" />
        {describeRefusedBlock(refusal, bench.listing)}
      </h2>
      <p>
        <strong>{refusal.message}</strong>
      </p>
      {z && <p>{t("Where: x {x}, y {y}, z {z}", { x, y, z })}</p>}
      <p hidden={bench.setup.challenge.freePlay}>
        {t("No score. Provisional completion: {completion}", {
          completion: formatScore(result.completion),
        })}
      </p>
      {isOld ? (
        <p class="notice warning">{t("Out of date: your program has changed. Run it again.")}</p>
      ) : (
        <p>{t("Fix your program, then press Run again.")}</p>
      )}
      <div class="row">
        <ShowBlock bench={bench} blockId={refusal.sourceBlockId} line={refusal.line} />
      </div>
    </>
  );
}
