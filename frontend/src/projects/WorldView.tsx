import "../studio/studio.css";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import { Button, Failure } from "../design/controls";
import { Modal } from "../design/Dialog";
import { t } from "../i18n";
import { Pending } from "../studio/fields";
import { remember, Snapshot } from "../studio/history";
import { messageOf, useLoaded } from "../studio/requests";
import { FreePlay, loadWorldEditor } from "../studio/world-editor";
import type { Project } from "./project";

const MAX_TITLE_LENGTH = 60;

function snapshotOf(project: Project): () => void {
  const world = project.world.peek();
  return () => project.change({ world });
}

/** An empty title is only on its way to another, so it is not saved. */
function Title({ project }: { project: Project }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="project-title">
      <strong>{t("Title")}</strong>
      <input
        class="input"
        type="text"
        maxLength={MAX_TITLE_LENGTH}
        value={typed ?? project.title.value}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (value.trim()) project.change({ title: value });
        }}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}

function EarlierWorlds({ project, onClose }: { project: Project; onClose(): void }) {
  const [failure, setFailure] = useState("");
  const { earlierWorlds } = project.saved.value;
  const clock = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  const goBack = (version: number) => {
    remember(snapshotOf(project));
    project.goBackTo(version).then(onClose, (error) => setFailure(messageOf(error)));
  };
  return (
    <Modal title={t("Earlier worlds")} onClose={onClose}>
      <form method="dialog" class="stack">
        <h2>{t("Earlier worlds")}</h2>
        <p class="muted">{t("Going back to an earlier world keeps your program as it is.")}</p>
        {earlierWorlds.map(({ version, savedAt }) => (
          <Button key={version} onClick={() => goBack(version)}>
            {clock.format(new Date(savedAt))}
          </Button>
        ))}
        <Failure text={failure} />
        <button type="submit" class="button primary">
          {t("Close")}
        </button>
      </form>
    </Modal>
  );
}

function SaveState({ project }: { project: Project }) {
  const [tone, words] = project.trouble.value
    ? ["error", t("Not saved")]
    : project.unsaved.value
      ? ["", t("Saving…")]
      : ["success", t("Saved")];
  return (
    <span class={`chip ${tone}`} role="status">
      {words}
    </span>
  );
}

export function WorldView({ project, onDone }: { project: Project; onDone(): void }) {
  const loading = useLoaded(() => loadWorldEditor(project.setup.peek().challenge.rig));
  const [isInHistory, setIsInHistory] = useState(false);
  const WorldEditor = loading.value;
  const loadPresets = async <Preset,>() => {
    // They are fitted to the head that the server has.
    await project.catchUp();
    return request<Record<string, Preset>>("GET", `${project.path}/presets`);
  };
  return (
    <div class="project-view studio">
      <header class="studio-bar row">
        <h1 class="visually-hidden">{t("Title and world")}</h1>
        <Title project={project} />
        <SaveState project={project} />
        <Button
          look="small"
          disabled={project.saved.value.earlierWorlds.length === 0}
          onClick={() => setIsInHistory(true)}
        >
          {t("Earlier worlds")}
        </Button>
        <Button look="small accent" onClick={onDone}>
          {t("Go to the program")}
        </Button>
      </header>
      <Failure text={project.trouble.value?.message ?? ""} />
      {project.hadConflict.value && (
        <p class="notice warning" role="status">
          {t("This world was also changed somewhere else. That one is under Earlier worlds.")}
        </p>
      )}
      <div key="editor" class="studio-step">
        {WorldEditor === undefined && <Pending loading={loading} />}
        {WorldEditor && (
          <FreePlay.Provider value={true}>
            <Snapshot.Provider value={() => snapshotOf(project)}>
              <WorldEditor
                world={project.world.value}
                onChange={(world) => project.change({ world })}
                loadPresets={loadPresets}
              />
            </Snapshot.Provider>
          </FreePlay.Provider>
        )}
      </div>
      {isInHistory && <EarlierWorlds project={project} onClose={() => setIsInHistory(false)} />}
    </div>
  );
}
