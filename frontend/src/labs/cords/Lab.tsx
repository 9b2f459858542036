import { Button } from "../../design/controls";
import { t } from "../../i18n";
import { NEARLY_SLACK_N, STRAINED_SHARE } from "../../rigs/cords/heatmap";
import { SoundButtons } from "../shared/SoundButtons";
import type { Sound } from "../shared/sound";
import { AreaPlot } from "./AreaPlot";
import { Experiments } from "./Experiments";
import { Forces } from "./Forces";
import { Height } from "./Height";
import { RoomView } from "./RoomView";
import { Settings } from "./Settings";
import type { LabState } from "./state";
import { metres, percent } from "./words";

interface Props {
  lab: LabState;
  sound: Sound;
  downloadUrl?: string;
}

export function Lab({ lab, sound, downloadUrl }: Props) {
  return (
    <div class="cords-lab">
      <header class="row spread">
        <div>
          <h1>{t("Cord tension lab")}</h1>
          <p class="muted">
            {t("A gripper hangs from four cords. Drag it, tap the floor or use the arrow keys.")}
          </p>
        </div>
        <div class="row">
          <SoundButtons sound={sound} />
          {downloadUrl && (
            <a
              class="button small"
              href={downloadUrl}
              download
              title={t("One file that works with no internet")}
            >
              {t("Download")}
            </a>
          )}
        </div>
      </header>
      <section class="card cords-main">
        <div class="cords-toolbar">
          <Verdict lab={lab} />
          <Position lab={lab} />
          <HeatmapButton lab={lab} />
        </div>
        <RoomView lab={lab} sound={sound} />
        <Legend lab={lab} />
      </section>
      <div class="cords-controls">
        <Height lab={lab} sound={sound} />
        <Settings lab={lab} />
        <Experiments lab={lab} sound={sound} />
      </div>
      <div class="cords-readouts">
        <Forces lab={lab} />
        <AreaPlot lab={lab} />
      </div>
    </div>
  );
}

/** Read aloud in place of the warnings, whose figures change too often. */
function Verdict({ lab }: { lab: LabState }) {
  const [tone, text] = {
    balanced: ["success", t("Balanced")],
    slack: ["warning", t("Slack")],
    overload: ["error", t("Overload")],
    "cannot-balance": ["error", t("Cannot balance")],
  }[lab.verdict.value];
  return (
    <span class={`chip cords-verdict ${tone}`} role="status">
      {text}
    </span>
  );
}

function Position({ lab }: { lab: LabState }) {
  const { x, y } = lab.position.value;
  return (
    <span class="cords-position muted" aria-live="polite">
      <span>x {metres(x)}</span> <span>y {metres(y)}</span>
    </span>
  );
}

function HeatmapButton({ lab }: { lab: LabState }) {
  const isShown = lab.showsHeatmap.value;
  return (
    <Button
      look="small"
      aria-pressed={isShown}
      onClick={() => {
        lab.showsHeatmap.value = !isShown;
      }}
    >
      {t("Heatmap")}
    </Button>
  );
}

function Legend({ lab }: { lab: LabState }) {
  const limits = { force: NEARLY_SLACK_N, share: percent(STRAINED_SHARE) };
  const colours = [
    ["green", t("Safe")],
    ["amber", t("A cord under {force} N, or over {share} of the limit", limits)],
    ["red", t("Overload, or cannot balance")],
  ] as const;
  return (
    <div class="cords-legend">
      {lab.showsHeatmap.value ? (
        <ul aria-label={t("Heatmap legend")}>
          {colours.map(([colour, meaning]) => (
            <li key={colour} class={colour}>
              <span>{percent(lab.coverage.value[colour])}</span> {meaning}
            </li>
          ))}
        </ul>
      ) : (
        <ul aria-label={t("Cord legend")}>
          <li class="slack">{t("slack")}</li>
          <li class="taut">{t("from a light pull to the limit")}</li>
          <li class="overloaded">{t("overloaded")}</li>
        </ul>
      )}
    </div>
  );
}
