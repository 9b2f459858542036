import { useEffect, useRef, useState } from "preact/hooks";
import type { WorkbenchSetup } from "../../api/types";
import { t } from "../../i18n";
import type { Workbench } from "../../workbench";
import type { RoundFeed } from "./feed";
import { useRoundData } from "./loading";

export function Play({ feed }: { feed: RoundFeed }) {
  const host = useRef<HTMLDivElement>(null);
  const setup = useRoundData<WorkbenchSetup>(feed, "/workbench");
  const [state, setState] = useState<"opening" | "open" | "failed">("opening");
  useEffect(() => {
    const element = host.current;
    if (!element || setup === null || typeof setup === "string") return;
    const opening: Promise<Workbench> = import("./bench").then(({ openBench }) =>
      openBench(element, setup, feed),
    );
    opening.then(
      () => setState("open"),
      () => setState("failed"),
    );
    return () => void opening.then((bench) => bench.dispose());
  }, [feed, setup]);
  const hasFailed = state === "failed" || typeof setup === "string";
  return (
    <div class="round-play">
      <div ref={host} />
      {state !== "open" && (
        <div class="round-stage">
          <section class="round-centre" role="status">
            {hasFailed ? (
              <h1>{t("The workbench could not start. Reload the page to try again.")}</h1>
            ) : (
              <p class="round-count">{t("Go!")}</p>
            )}
          </section>
        </div>
      )}
    </div>
  );
}
