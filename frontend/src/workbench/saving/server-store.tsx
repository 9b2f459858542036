import { request } from "../../api/http";
import type { Person, WorkbenchSetup } from "../../api/types";
import { t } from "../../i18n";
import type { Workbench } from "../workbench";
import { Autosave } from "./autosave";
import { CopiesButton } from "./CopiesDialog";
import { Cover } from "./Cover";
import { type Copies, ServerCopies } from "./copies";
import { NewsNotice, SaveState, TroubleNotice } from "./SaveState";
import type { Change, WorkspaceStore } from "./store";
import { workspacePath } from "./unsent";

/** Keeps the workspace on the server, and ties its autosave to the page. */
export class ServerStore implements WorkspaceStore {
  readonly autosave: Autosave;
  private readonly copies: Copies;

  constructor(
    { challenge: { slug, version }, context }: WorkbenchSetup,
    private readonly person: Person,
  ) {
    this.autosave = new Autosave({ person: person.id, slug, version, context });
    this.copies = new ServerCopies(this.autosave);
  }

  load(): Promise<object | null> {
    return this.autosave.load();
  }

  save(workspace: object, change: Change): void {
    this.autosave.save(workspace, change);
  }

  /** Not offered when the blocks merely could not be fetched. */
  get setAside(): (() => Promise<void>) | undefined {
    const { address, revision: baseRevision } = this.autosave;
    if (baseRevision === null) return undefined;
    return () =>
      request("POST", `${workspacePath(address)}/set-aside`, { ...address, baseRevision });
  }

  attach(bench: Workbench): void {
    const { autosave } = this;
    autosave.showNewer = (blocks) => {
      bench.workspace.replace(blocks);
      bench.log.say(
        "info",
        t("Newer blocks were loaded. They were saved in another tab or on another computer."),
      );
    };
    const catchUp = (): void => {
      const phase = bench.workspace.phase.peek();
      if (phase === "ready") void autosave.catchUp();
      else if (phase === "failed" && autosave.revision === null) void bench.workspace.load();
    };
    const warnOfLoss = (event: Event): void => {
      if (autosave.presence.peek() === "deleted") return;
      const hasUnkeptEdit = autosave.waiting.peek().length > 0 && !autosave.isKeptInBrowser.peek();
      if (hasUnkeptEdit || bench.submissions?.wouldBeLost()) {
        event.preventDefault();
      }
    };
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    for (const type of ["focus", "online", "pageshow"]) addEventListener(type, catchUp, options);
    document.addEventListener("visibilitychange", catchUp, options);
    addEventListener("pagehide", () => autosave.sendOnLeaving(), options);
    addEventListener("beforeunload", warnOfLoss, options);

    let unlock: (() => void) | undefined;
    let wasCutOff = false;
    bench.onDispose(
      () => listeners.abort(),
      // Signing out closes the socket, which tells a page that nobody is touching.
      bench.link.status.subscribe((status) => {
        if (status === "denied" || (status === "online" && wasCutOff)) catchUp();
        wasCutOff = status === "reconnecting" || status === "denied";
      }),
      bench.submissions?.absence.subscribe((absence) => absence && catchUp()) ?? (() => {}),
      autosave.presence.subscribe((presence) => {
        unlock?.();
        unlock = presence === "here" ? undefined : bench.lock("");
      }),
      bench.slots.add("overlay", () => (
        <Cover bench={bench} autosave={autosave} person={this.person} />
      )),
    );
  }

  dispose(): void {
    this.autosave.close();
  }

  readonly Status = ({ bench }: { bench: Workbench }) => (
    <div class="saving-bar">
      <SaveState autosave={this.autosave} />
      <CopiesButton bench={bench} copies={this.copies} hasFiles />
    </div>
  );

  readonly Notices = ({ bench }: { bench: Workbench }) => (
    <>
      <TroubleNotice bench={bench} autosave={this.autosave} />
      <NewsNotice bench={bench} copies={this.copies} />
    </>
  );
}
