import "./worlds.css";
import { batch, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { Pending } from "../fields";
import { remember, Snapshot } from "../history";
import { useLoaded } from "../requests";
import type { StepProps } from "../steps";
import { loadWorldEditor } from "../world-editor";
import { type Setting, settingsOf, stored, type Worlds, withWorld } from "./settings";
import { WorldList } from "./WorldList";

// Like the history, which restores it, this outlives the step.
const chosen = signal(0);

export function WorldStep({ draft, goTo }: StepProps) {
  const { rig, world, order, moreWorlds } = draft.document.value;
  const loading = useLoaded(() => loadWorldEditor(rig));
  const settings = useMemo(
    () => settingsOf({ world, order, moreWorlds }),
    [world, order, moreWorlds],
  );
  const number = chosen.value;
  const show = (worlds: Worlds, opened: number) =>
    batch(() => {
      draft.change(worlds);
      chosen.value = opened;
    });
  const snapshot = () => {
    const [{ world, order, moreWorlds }, opened] = [draft.document.peek(), chosen.peek()];
    return () => show({ world, order, moreWorlds }, opened);
  };
  const rearrange = (changed: Setting[], opened: number) => {
    const worlds = stored(changed);
    if (!worlds) return;
    remember(snapshot());
    show(worlds, opened);
  };
  const WorldEditor = loading.value;
  return (
    <Snapshot.Provider value={snapshot}>
      <WorldList
        {...{ draft, goTo, settings, number }}
        onChoose={(opened) => {
          chosen.value = opened;
        }}
        onChange={rearrange}
      />
      {WorldEditor === undefined && <Pending loading={loading} />}
      {WorldEditor === null && (
        <p class="notice studio-task">{t("This machine's world is set in its file.")}</p>
      )}
      {WorldEditor && (
        <WorldEditor
          key={number}
          world={(settings[number] ?? settings[0]).world}
          onChange={(changed) => draft.change(withWorld(draft.document.peek(), number, changed))}
          loadPresets={() => draft.ask("GET", `presets?world=${number}`)}
        />
      )}
    </Snapshot.Provider>
  );
}
