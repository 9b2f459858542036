import { render } from "preact";
import { Socket, socketUrl } from "../api/socket";
import type { WorkbenchSetup } from "../api/types";
import { loadBlocklyLanguage } from "../editor/language";
import { loadRig } from "../rigs";
import { loadExtras } from "./extras";
import { FallbackLink } from "./link/fallback-link";
import { HttpLink } from "./link/http-link";
import type { Link } from "./link/link";
import { inWholeAnswers } from "./link/whole-answers";
import { LocalStore, storageKey } from "./saving/local-store";
import { ServerStore } from "./saving/server-store";
import type { WorkspaceStore } from "./saving/store";
import { listenForShortcuts } from "./shortcuts";
import { attemptSubmitter, type Submitter } from "./submit/submitter";
import { serverTutor, type Tutor } from "./teaching/tutor";
import { Layout } from "./ui/Layout";
import { fetchRecording, type Recorder } from "./viewer/recording";
import { wire } from "./wiring";
import { Workbench } from "./workbench";

/** Runs before the link opens and the workspace loads. It cleans up through `bench.onDispose`. */
export type WorkbenchPlugin = (bench: Workbench) => void;

export interface WorkbenchOptions {
  /** The way to the engine. By default, the challenge's websocket, or HTTP without one. */
  link?: Link;
  /** Where the blocks are kept. By default on the server, or in this browser if nobody owns them. */
  store?: WorkspaceStore;
  /** Where Submit goes: by default to the challenge's attempts. Null hides Submit. */
  submitter?: Submitter | null;
  /** Gives a whole run without disturbing the link's. By default the server does. */
  record?: Recorder;
  /** Gives hints for mistakes, and a prediction's answer. By default the server does. */
  tutor?: Tutor;
  plugins?: readonly WorkbenchPlugin[];
}

function socketOf({ challenge, context, person }: WorkbenchSetup): Link {
  const query = new URLSearchParams({ version: String(challenge.version), context });
  if (person) query.set("person", person.id);
  return new Socket(socketUrl(`challenges/${challenge.slug}/?${query}`));
}

/** What `mountWorkbench` must download. A page that first waits for something else calls it early. */
export function loadParts(challenge: WorkbenchSetup["challenge"]) {
  return Promise.all([loadRig(challenge.rig), loadExtras(challenge), loadBlocklyLanguage()]);
}

/** Fills `host`, which needs a height of its own. The workspace may still be loading on return. */
export async function mountWorkbench(
  host: HTMLElement,
  setup: WorkbenchSetup,
  {
    link = new FallbackLink(socketOf(setup), new HttpLink(setup)),
    store = setup.person ? new ServerStore(setup, setup.person) : new LocalStore(storageKey(setup)),
    submitter = attemptSubmitter(setup),
    record = (program, world) => fetchRecording(setup.challenge, program, setup.context, world),
    tutor = serverTutor(setup),
    plugins = [],
  }: WorkbenchOptions = {},
): Promise<Workbench> {
  const [rig, extras] = await loadParts(setup.challenge);
  // The editor and the scene measure their hosts, so the empty frame is drawn first.
  host.replaceChildren();
  render(<Layout bench={null} />, host);
  const [editorHost, sceneHost] = host.querySelectorAll<HTMLElement>(".wb-host");
  if (!editorHost || !sceneHost) throw new Error("The layout has lost its hosts.");
  const bench = new Workbench(setup, {
    rig,
    link,
    store,
    submitter,
    record,
    tutor,
    editorHost,
    sceneHost,
  });
  render(<Layout bench={bench} />, host);
  bench.onDispose(() => render(null, host), ...wire(bench), listenForShortcuts(bench));
  bench.onDispose(bench.panes.listen());
  store.attach?.(bench);
  for (const plugin of [...extras, ...plugins]) {
    try {
      plugin(bench);
    } catch (error) {
      reportError(error);
    }
  }
  link.open(inWholeAnswers((message) => bench.receive(message)));
  void bench.workspace.load();
  return bench;
}
