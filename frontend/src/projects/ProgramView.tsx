import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { WorkbenchSetup } from "../api/types";
import { Button, Failure } from "../design/controls";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { programKey } from "../workbench/program-key";
import type { ServerStore } from "../workbench/saving/server-store";
import { Problems, RefusalCard } from "../workbench/ui/Trouble";
import type { Project } from "./project";

function Outcome({ bench }: { bench: Workbench }) {
  const [result, refusal] = [bench.run.result.value, bench.run.refusal.value];
  const isOld = bench.isRunOutOfDate.value;
  const own = bench.problems.value;
  const problems = own.length > 0 || isOld ? own : (result?.errors ?? []);
  if (problems.length > 0) return <Problems bench={bench} problems={problems} />;
  if (result && refusal) return <RefusalCard {...{ bench, result, refusal, isOld }} />;
  return (
    <p class="wb-waiting">
      {result && !isOld ? t("The run finished.") : t("Press Run to see what your program does.")}
    </p>
  );
}

function hasUnsentBlocks(bench: Workbench): boolean {
  return (bench.workspace.store as ServerStore).autosave.waiting.value.length > 0;
}

/** The editor reports an edit a moment after it is made. */
function noteLastEdit({ workspace }: Workbench): void {
  if (workspace.key.peek() !== programKey(workspace.read())) workspace.edited();
}

/** It waits for the saves, since the server offers what it holds. */
function ShareButton({ project, bench }: { project: Project; bench: Workbench }) {
  const isAsked = useSignal(false);
  const isReady = isAsked.value && !project.unsaved.value && !hasUnsentBlocks(bench);
  useEffect(() => {
    if (!isReady) return;
    isAsked.value = false;
    location.assign(`/${project.path}/share/`);
  }, [isReady]);
  // Its notice says why. To leave later, once that is mended, would be a surprise.
  const isStuck = isAsked.value && project.trouble.value !== null;
  useEffect(() => {
    if (isStuck) isAsked.value = false;
  }, [isStuck]);
  const ask = () => {
    noteLastEdit(bench);
    isAsked.value = true;
  };
  return (
    <Button look="small accent" onClick={ask}>
      {isAsked.value ? t("Saving…") : t("Share")}
    </Button>
  );
}

function WorldNotice({ project }: { project: Project }) {
  const trouble = project.trouble.value;
  if (!trouble) return null;
  if (!project.unsaved.value?.world) return <Failure text={trouble.message} />;
  const lead = t("Your new world is not saved yet, so the program runs in the one before.");
  return <Failure text={`${lead} ${trouble.message}`} />;
}

/** A workbench is built for one world, and is built again only once all its blocks are safe. */
function usePlayedSetup(project: Project, bench: Workbench | null, isHidden: boolean) {
  const played = useRef<WorkbenchSetup | null>(null);
  const latest = project.setup.value;
  const isSaving = project.unsaved.value !== null && !project.trouble.value;
  const [was, now] = [played.current?.challenge, latest.challenge];
  const isNew = was?.version !== now.version || was.title !== now.title;
  const mayChange = !was || (bench !== null && !hasUnsentBlocks(bench));
  if (isNew && mayChange && !isSaving && !isHidden) played.current = latest;
  return played.current;
}

interface Props {
  project: Project;
  isHidden: boolean;
  onWorld(): void;
}

export function ProgramView({ project, isHidden, onWorld }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const open = useSignal<Workbench | null>(null);
  const failure = useSignal("");
  const bench = open.value;

  const setup = usePlayedSetup(project, bench, isHidden);

  useEffect(() => {
    const element = host.current;
    if (!element || !setup) return;
    const plugin = (made: Workbench) => {
      made.slots.add("outcome", () => <Outcome bench={made} />);
      made.slots.add("header", () => (
        <>
          <Button look="small" onClick={onWorld}>
            {t("Title and world")}
          </Button>
          {setup.person?.role === "student" && <ShareButton project={project} bench={made} />}
        </>
      ));
      // Another tab's edits may have dropped the world that this one plays.
      made.onDispose(
        made.link.status.subscribe((status) => status === "denied" && void project.catchUp()),
      );
    };
    const mounting = import("../workbench").then(({ mountWorkbench }) =>
      mountWorkbench(element, setup, { submitter: null, plugins: [plugin] }),
    );
    mounting.then(
      (made) => {
        open.value = made;
      },
      (error) => {
        failure.value = t("The workbench could not start. Reload the page to try again.");
        reportError(error);
      },
    );
    return () => {
      const old = open.peek();
      open.value = null;
      if (old) noteLastEdit(old);
      old?.dispose();
    };
  }, [setup]);

  useEffect(() => (isHidden ? bench?.lock("") : undefined), [isHidden, bench]);

  return (
    <div class="project-view" inert={isHidden}>
      <Failure text={failure.value} />
      {!isHidden && <WorldNotice project={project} />}
      <div key="host" ref={host} class="project-bench" />
    </div>
  );
}
