import { render } from "preact";
import { pageData } from "../api/page";
import { CloseUp } from "../wall/CloseUp";

const host = document.getElementById("projector");
const setup = pageData<{ classId: number; tileId: number }>("wall-setup");
if (host) render(<CloseUp {...setup} isProjected />, host);
