import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../design/controls";
import { t } from "../../i18n";
import { Icon } from "../../workbench/ui/Icon";
import { useSize } from "../shared/Picture";
import { CrankDial } from "./CrankDial";
import { Leg } from "./Leg";
import type { Lab } from "./lab";
import { Paths } from "./Paths";
import { sweptPoints, viewOf } from "./view";
import { degrees, headline } from "./words";
import "./drawing.css";

const LONGEST_FRAME_S = 0.1;

function Drawing({ lab }: { lab: Lab }) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box) ?? { width: 0, height: 0 };
  const [analysis, original] = [lab.analysis.value, lab.originalAnalysis.value];
  // The original is kept in view too, which holds the picture steady while a length changes.
  const view = useMemo(() => {
    const points = [
      ...sweptPoints(analysis, lab.swing.peek()),
      ...sweptPoints(original),
      ...lab.pose.peek().values(),
    ];
    return viewOf(points, width, height);
  }, [lab, analysis, original, width, height]);
  return (
    <div class="ll-drawing" ref={box}>
      {width > 0 && (
        <>
          <svg aria-hidden="true">
            <Paths lab={lab} view={view} />
          </svg>
          <svg class="ll-moving" role="img" aria-label={t("The leg and the path of its foot")}>
            <Leg lab={lab} view={view} />
          </svg>
          <CrankDial lab={lab} view={view} />
        </>
      )}
    </div>
  );
}

function RunButton({ lab }: { lab: Lab }) {
  const isMoving = lab.isRunning.value && lab.canTurn.value;
  useEffect(() => {
    if (!isMoving) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      if (lab.isRunning.value) lab.run(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_S));
      last = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [lab, isMoving]);
  return (
    <Button
      look="primary small"
      disabled={!lab.canTurn.value}
      onClick={() => {
        lab.isRunning.value = !isMoving;
      }}
    >
      <Icon name={isMoving ? "pause" : "play"} />
      {isMoving ? t("Pause") : t("Run")}
    </Button>
  );
}

function Angle({ lab }: { lab: Lab }) {
  return (
    <strong class="ll-angle">
      {t("Crank {angle}", { angle: degrees(lab.crankDeg.value, 0) })}
    </strong>
  );
}

export function Stage({ lab }: { lab: Lab }) {
  const analysis = lab.analysis.value;
  const works = analysis.verdict === "turns";
  return (
    <section class="card ll-stage" aria-label={t("Drawing")}>
      <div class="row spread">
        <p id="ll-verdict" class={`chip ${works ? "success" : "error"}`} role="status">
          <Icon name={works ? "check" : "warning"} />
          {headline(analysis, lab.swing.value)}
        </p>
        <ul class="ll-key">
          <li class="yours">{t("Your foot path")}</li>
          <li class="down">{t("Foot down")}</li>
          <li class="original">{t("Original")}</li>
        </ul>
      </div>
      <Drawing lab={lab} />
      <div class="row">
        <RunButton lab={lab} />
        <Angle lab={lab} />
        <span class="muted ll-hint">
          {t("Drag the orange crank, or choose it and use the arrow keys.")}
        </span>
      </div>
    </section>
  );
}
