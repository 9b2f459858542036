import "../panels.css";
import "./studio.css";
import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { Button, Failure } from "../../../design/controls";
import { formatNumber, t } from "../../../i18n";
import { useHistory } from "../../../studio/history";
import { FreePlay, type WorldEditorProps } from "../../../studio/world-editor";
import { preview } from "../happenings";
import {
  type Linkage,
  LinkageError,
  MAX_FILE_LENGTH,
  mechanismOf,
  PRESETS,
  parseLinkageText,
} from "../linkage";
import { StepFigures } from "../Readings";
import type { WalkerWorld } from "../world";
import { withLinkage } from "./editing";
import { LegPicture } from "./LegPicture";
import { Bars, Goal } from "./Settings";

const MOST_FREE_PINS = 8;

function faultOf(linkage: Linkage): string {
  if (linkage.free.length > MOST_FREE_PINS) {
    return t("A challenge's leg can have {most} free pins at most.", { most: MOST_FREE_PINS });
  }
  if (mechanismOf(linkage).isDetermined) return "";
  return t("This leg has a loose pin or a spare bar. Mend it in the lab first.");
}

function Legs({ onChoose }: { onChoose(linkage: Linkage): void }) {
  const [failure, setFailure] = useState("");
  const latest = useRef(onChoose);
  latest.current = onChoose;
  const choose = (linkage: Linkage) => {
    const fault = faultOf(linkage);
    setFailure(fault);
    if (!fault) latest.current(linkage);
  };
  const open = async (input: HTMLInputElement) => {
    try {
      const text = await input.files?.[0]?.slice(0, MAX_FILE_LENGTH + 1).text();
      if (text !== undefined) choose(parseLinkageText(text));
    } catch (error) {
      setFailure(error instanceof LinkageError ? error.message : t("This file cannot be read."));
    }
    input.value = "";
  };
  const legs: [string, Linkage][] = [
    [t("Jansen"), PRESETS.jansen],
    [t("Chebyshev"), PRESETS.chebyshev],
    [t("Four-bar"), PRESETS["four-bar"]],
    [t("Klann"), PRESETS.klann],
  ];
  return (
    <>
      <h2>{t("Start from a leg")}</h2>
      <div class="row">
        {legs.map(([name, linkage]) => (
          <Button key={name} look="small" onClick={() => choose(linkage)}>
            {name}
          </Button>
        ))}
      </div>
      <div class="field">
        <label for="walker-file">{t("Or open a file from the linkage lab")}</label>
        <input
          id="walker-file"
          type="file"
          accept=".json"
          onChange={(event) => open(event.currentTarget)}
        />
      </div>
      <Failure text={failure} />
    </>
  );
}

function Verdict({ world }: { world: WalkerWorld }) {
  const { step, jam } = useMemo(() => preview(world.linkage), [world.linkage]);
  const isFree = useContext(FreePlay);
  if (!jam) return <StepFigures world={world} step={step} />;
  const values = { pin: jam.pin, angle: formatNumber(jam.crankDeg) };
  return (
    <p class="walker-jams">
      {jam.crankDeg === 0
        ? t("The leg does not fit together at pin {pin}. Change a length.", values)
        : isFree
          ? t("The leg jams at pin {pin}, at {angle}°. Change a length.", values)
          : t("The leg jams at pin {pin}, at {angle}°. Students will have to mend it.", values)}
    </p>
  );
}

export function WalkerWorldEditor({ world, onChange }: WorldEditorProps<WalkerWorld>) {
  const history = useHistory(onChange);
  const editing = { world, onChange: history.change };
  return (
    <div class="world-editor">
      <div class="card walker-board">
        <div class="row">{history.buttons}</div>
        <LegPicture world={world} />
        <div class="walker-panel" role="status" aria-label={t("How the leg walks")}>
          <Verdict world={world} />
        </div>
      </div>
      <div class="card stack">
        <Legs onChoose={(linkage) => history.change(withLinkage(world, linkage))} />
        <Goal {...editing} />
        <Bars {...editing} />
      </div>
    </div>
  );
}
