import { backoffMs, delay } from "../api/backoff";
import type { Me } from "../api/generated/accounts";
import { RequestError, request } from "../api/http";
import { pageData } from "../api/page";
import type { WorkbenchSetup } from "../api/types";
import { element } from "../design/element";
import { t } from "../i18n";
import { loadParts, mountWorkbench, type WorkbenchPlugin } from "../workbench";

const plugins = import.meta.glob<WorkbenchPlugin>("../*/workbench-plugin.tsx", {
  eager: true,
  import: "default",
});

function say(host: HTMLElement, textContent: string): void {
  host.replaceChildren(element("p", { className: "notice warning", role: "alert", textContent }));
}

/** Someone with no account still needs to own their attempts. */
async function becomeVisitor(host: HTMLElement): Promise<Me["user"]> {
  for (let failures = 0; ; failures++) {
    try {
      return (await request<Me>("POST", "visitors")).user;
    } catch (error) {
      if (!(error instanceof RequestError && error.isWorthRetrying)) throw error;
      say(host, `${error.message} ${t("Trying again…")}`);
      await delay(backoffMs(failures));
    }
  }
}

async function start(host: HTMLElement): Promise<void> {
  const setup = pageData<WorkbenchSetup>("workbench-setup");
  const [person] = await Promise.all([
    setup.person ?? becomeVisitor(host),
    loadParts(setup.challenge),
  ]);
  await mountWorkbench(host, { ...setup, person }, { plugins: Object.values(plugins) });
}

const host = document.getElementById("workbench");
if (host) {
  start(host).catch((error: unknown) => {
    const cause = error instanceof RequestError ? error.message : "";
    say(host, `${t("The workbench could not start. Reload the page to try again.")} ${cause}`);
    reportError(error);
  });
}
