import "./teaching.css";
import { t } from "../../i18n";
import { ShowBlock } from "../ui/Trouble";
import type { Workbench } from "../workbench";
import { Answered } from "./Answered";

/** How the program as it now stands did when it was last tried, if that was short of the best. */
export function shortfallOf(bench: Workbench): { failedHidden: boolean } | null {
  const submitted = bench.submissions?.latest.value;
  const scored = submitted?.key === bench.workspace.key.value ? submitted.result : null;
  const result = scored ?? (bench.isRunOutOfDate.value ? null : bench.run.result.value);
  if (!result || result.outcome === "invalid") return null;
  const lacks = bench.setup.challenge.requires?.some(
    (concept) => !result.conceptsUsed?.includes(concept),
  );
  if (result.stars === 3 && !lacks) return null;
  return { failedHidden: Boolean(result.worlds?.some(({ hidden, passed }) => hidden && !passed)) };
}

export function MistakeHint({ bench }: { bench: Workbench }) {
  const shortfall = shortfallOf(bench);
  const program = bench.workspace.program.value;
  return (
    <div role="status" aria-label={t("About your last try")}>
      {shortfall && (
        <Answered
          key={`${shortfall.failedHidden} ${JSON.stringify(program)}`}
          ask={() => bench.tutor.diagnose(program, shortfall.failedHidden)}
        >
          {(hint) =>
            hint && (
              <p class="notice warning mistake-hint">
                <strong>{t("About your last try")}</strong>
                {hint.message}{" "}
                <ShowBlock bench={bench} blockId={hint.sourceBlockId} line={hint.line} />
              </p>
            )
          }
        </Answered>
      )}
    </div>
  );
}
