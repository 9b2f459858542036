import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { Controls, Readouts } from "./Controls";
import type { Design } from "./design";
import { Outing } from "./outing";
import { STARTING_WIND } from "./walk";

/** Under a centimetre for each turn of the crank. */
const MARKING_TIME = 0.0016;

function remarkOn(outing: Outing, { beast }: Design): string {
  if (outing.picture.value === "unavailable") {
    return t("This browser cannot show the 3D beach. The numbers still show how your beast walks.");
  }
  if (outing.picture.value === "lost") {
    return t("The 3D picture has stopped. If it does not come back, reload the page.");
  }
  if (beast.metresPerRadian < MARKING_TIME) {
    return t("This foot does not push the ground one way, so the beast stays where it is.");
  }
  return outing.settings.value.wind <= STARTING_WIND
    ? t("The wind is too light to keep the rotor turning.")
    : "";
}

export function Beach({ design, labLink }: { design: Design; labLink: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [outing, setOuting] = useState<Outing | null>(null);
  useEffect(() => {
    const started = new Outing(canvas.current as HTMLCanvasElement, design.beast);
    setOuting(started);
    return () => started.dispose();
  }, [design]);
  const remark = outing && remarkOn(outing, design);
  const sizes = { stride: formatNumber(design.stride), lift: formatNumber(design.lift) };
  return (
    <div class="beach">
      <div class="beach-view">
        <canvas
          ref={canvas}
          tabIndex={0}
          hidden={outing?.picture.value === "unavailable"}
          role="img"
          aria-label={t(
            "A beast with twelve legs on a beach at sunset. Arrow keys turn the view, and plus and minus zoom.",
          )}
        />
        <header class="beach-panel beach-design" data-testid="beach-design">
          <h1>{design.name}</h1>
          <p>{t("Stride {stride}, lift {lift}", sizes)}</p>
          {design.beast.stilt > 0 && <p>{t("On stilts, to keep it off the sand")}</p>}
          <a href={labLink}>{t("Change this leg")}</a>
        </header>
        {outing && <Readouts outing={outing} />}
        <div class="beach-remark" role="status">
          {remark && <p class="notice warning">{remark}</p>}
        </div>
      </div>
      {outing && <Controls outing={outing} />}
    </div>
  );
}

export function CannotWalk({ problem, labLink }: { problem: string; labLink: string }) {
  return (
    <div class="page narrow">
      <section class="card stack">
        <h1>{t("This leg cannot walk yet")}</h1>
        <p class="notice warning" role="alert">
          {problem}
        </p>
        <a class="button primary" href={labLink}>
          {t("Mend it in the linkage lab")}
        </a>
      </section>
    </div>
  );
}
