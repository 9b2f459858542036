import "../assignments/assignments.css";
import "../marking/pages.css";
import { render } from "preact";
import { PinnedProgram } from "../marking/PinnedProgram";

for (const host of document.querySelectorAll("[data-pinned]")) {
  const shown = JSON.parse(host.textContent ?? "");
  host.replaceChildren();
  render(<PinnedProgram {...shown} />, host);
}
