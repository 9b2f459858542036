import { render } from "preact";
import { pageData } from "../api/page";
import { RunViewer, type RunViewerProps } from "../workbench/viewer/RunViewer";

const host = document.getElementById("replay-host");
if (host) render(<RunViewer {...pageData<RunViewerProps>("attempt-replay")} showBlocks />, host);
