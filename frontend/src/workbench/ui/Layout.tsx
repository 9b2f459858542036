import "./Layout.css";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { FaceBar } from "../../python/FaceBar";
import { PythonPane } from "../../python/PythonPane";
import { Slot } from "../slots";
import type { Panel, Workbench } from "../workbench";
import { BlocksBar, BlocksNotices } from "./BlocksBar";
import { Controls } from "./Controls";
import { Divider } from "./Divider";
import { Header } from "./Header";
import { Inspector } from "./Inspector";
import { LogView } from "./LogView";
import { SceneFoot } from "./SceneTools";
// Last, because they override the parts' own styles.
import "./phone.css";
import "./panes.css";

function programTitle(bench: Workbench | null): string {
  return bench?.workspace.face.value === "python" ? "Python" : t("Blocks");
}

function ProgramPanel({ bench }: { bench: Workbench | null }) {
  const hasShownPython = useRef(false);
  hasShownPython.current ||= bench !== null && bench.workspace.face.value !== "blocks";
  return (
    <section class="wb-panel wb-blocks" aria-label={programTitle(bench)}>
      {bench && <BlocksBar bench={bench} />}
      <div
        key="faces"
        class={`py-faces ${bench?.workspace.areBlocksBehind.value ? "is-behind" : ""}`}
      >
        <div key="host" class="wb-host" />
        {bench && hasShownPython.current && <PythonPane bench={bench} />}
      </div>
      {bench && <Slot slots={bench.slots} name="monitor" />}
      {bench && <FaceBar bench={bench} />}
      {bench && <BlocksNotices bench={bench} />}
    </section>
  );
}

function PanelTabs({ bench }: { bench: Workbench }) {
  const panels: [Panel, string][] = [
    ["brief", t("Brief")],
    ["blocks", programTitle(bench)],
    ["scene", t("3D view")],
    ["results", bench.setup.challenge.freePlay ? t("Result") : t("Score")],
    ["log", bench.slots.has("console") ? t("Output") : t("Log")],
  ];
  return (
    <nav class="wb-panel-tabs wb-tabs" aria-label={t("Panels")}>
      {panels.map(([panel, label]) => (
        <button
          key={panel}
          type="button"
          data-tab={panel}
          aria-pressed={bench.panel.value === panel}
          onClick={() => {
            bench.panel.value = panel;
          }}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}

function Announcer({ bench }: { bench: Workbench }) {
  return (
    <p class="wb-announcement" role="status" aria-label={t("Latest result")}>
      {bench.announcement.value}
    </p>
  );
}

function Dividers({ bench: { panes, workspace } }: { bench: Workbench }) {
  const program = workspace.face.value === "both" ? "pair" : "program";
  return (
    <>
      <Divider panes={panes} name={program} edge="right" label={t("Width of the program")} />
      <Divider panes={panes} name="results" edge="left" label={t("Width of the score")} />
      <Divider panes={panes} name="log" edge="top" label={t("Height of the log")} />
    </>
  );
}

/** With no `bench` yet, draws only the panels that the editor and the scene will fill. */
export function Layout({ bench }: { bench: Workbench | null }) {
  const lock = bench?.locks.value.at(-1);
  const sizes = Object.entries(bench?.panes.sizes.value ?? {}).filter(([, size]) => size);
  return (
    <div
      class={`wb-frame ${bench?.panes.isFullScreen.value ? "is-full-screen" : ""}`}
      style={Object.fromEntries(sizes.map(([name, size]) => [`--${name}`, `${size}%`]))}
    >
      <div
        class="wb"
        data-panel={bench?.panel.value ?? "blocks"}
        data-face={bench?.workspace.face.value ?? "blocks"}
        inert={lock !== undefined}
      >
        {bench && <Header bench={bench} />}
        {bench && <Slot slots={bench.slots} name="guide" />}
        {bench && <Controls bench={bench} />}
        {bench && <PanelTabs bench={bench} />}
        <ProgramPanel key="blocks" bench={bench} />
        <section key="scene" class="wb-panel wb-scene" aria-label={t("3D view")}>
          {bench && (
            <div class="wb-scene-top">
              <Slot slots={bench.slots} name="scene" />
              <Slot slots={bench.slots} name="corner" />
            </div>
          )}
          <div key="host" class="wb-host" />
          {bench && <SceneFoot bench={bench} />}
        </section>
        {bench && <Inspector bench={bench} />}
        {bench && <LogView log={bench.log} slots={bench.slots} />}
        {bench && <Slot slots={bench.slots} name="note" />}
        {bench && <Dividers bench={bench} />}
        {bench && <Announcer bench={bench} />}
      </div>
      {lock && (
        <div class="wb-lock" role="alert">
          <p class="card">{lock.message}</p>
        </div>
      )}
      {bench && <Slot slots={bench.slots} name="overlay" />}
    </div>
  );
}
