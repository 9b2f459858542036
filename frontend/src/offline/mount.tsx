import type { WorkbenchSetup } from "../api/types";
import tutorial from "../tutorial/workbench-plugin";
import { mountWorkbench, type Workbench } from "../workbench";
import { CopiesButton } from "../workbench/saving/CopiesDialog";
import { LocalStore, storageKey } from "../workbench/saving/local-store";
import { NewsNotice } from "../workbench/saving/SaveState";
import type { WorkspaceStore } from "../workbench/saving/store";
import { EngineNotice, Files } from "./panels";
import type { EngineFiles } from "./protocol";
import { noteStars } from "./stars";
import { siteTutor } from "./tutor";
import { WorkerLink } from "./worker-link";

function keepStars(bench: Workbench): void {
  const { slug } = bench.setup.challenge;
  bench.onDispose(bench.run.result.subscribe((result) => result && noteStars(slug, result.stars)));
}

export function mountPractice(
  host: HTMLElement,
  setup: WorkbenchSetup,
  engine: EngineFiles,
): Promise<Workbench> {
  const link = new WorkerLink(engine, setup.challenge);
  const local = new LocalStore(storageKey(setup));
  const store: WorkspaceStore = {
    load: () => local.load(),
    save: (workspace, change) => local.save(workspace, change),
    attach: (bench) => local.attach(bench),
    setAside: () => local.setAside(),
    Status: ({ bench }) => (
      <>
        <Files bench={bench} />
        <CopiesButton bench={bench} copies={local.copies} />
        <local.Status />
      </>
    ),
    Notices: ({ bench }) => (
      <>
        <EngineNotice link={link} />
        <NewsNotice bench={bench} copies={local.copies} />
      </>
    ),
  };
  return mountWorkbench(host, setup, {
    link,
    store,
    submitter: null,
    record: (program, world) => link.record(program, world),
    tutor: siteTutor(setup.challenge.slug, link),
    plugins: [tutorial, keepStars],
  });
}
