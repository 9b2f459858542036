import { pageData } from "../api/page";
import { t } from "../i18n";
import { mountPractice } from "../offline/mount";
import type { EngineFiles } from "../offline/protocol";

const host = document.getElementById("workbench");
if (host) {
  const engine: EngineFiles = {
    ...pageData<EngineFiles>("engine"),
    catalogue: pageData("engine-words"),
  };
  mountPractice(host, pageData("workbench-setup"), engine).catch((error: unknown) => {
    const note = document.createElement("p");
    host.replaceChildren(Object.assign(note, { className: "notice warning", role: "alert" }));
    note.textContent = t("The workbench could not start. Reload the page to try again.");
    reportError(error);
  });
}
