// RunViewer is imported from its own file, so that a page of replays does not load Blockly.
export type { Link, LinkStatus } from "./link/link";
export { loadParts, mountWorkbench, type WorkbenchOptions, type WorkbenchPlugin } from "./mount";
export type { WorkspaceStore } from "./saving/store";
export type { Submitter } from "./submit/submitter";
export type { Workbench } from "./workbench";
