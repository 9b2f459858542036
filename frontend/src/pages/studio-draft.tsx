import { render } from "preact";
import { pageData } from "../api/page";
import type { StudioSetup } from "../api/types";
import { t } from "../i18n";
import { Draft, draftUrl, sendLeftovers } from "../studio/draft";
import { messageOf } from "../studio/requests";
import { Studio } from "../studio/Studio";

async function start(host: HTMLElement): Promise<void> {
  const setup = pageData<StudioSetup>("studio-setup");
  let trouble = "";
  try {
    const savedIn = await sendLeftovers(setup);
    if (savedIn === setup.id) return location.reload();
    if (savedIn !== null) return location.replace(draftUrl(savedIn));
  } catch (error) {
    const kept = t("This browser holds changes that could not be saved. Reload to try again.");
    trouble = `${kept} ${messageOf(error)}`;
  }
  const draft = new Draft(setup);
  draft.notice.value = trouble;
  addEventListener("beforeunload", (event) => {
    if (draft.status.peek() !== "saved") event.preventDefault();
  });
  host.replaceChildren();
  render(<Studio draft={draft} />, host);
}

const host = document.getElementById("studio");
if (host) void start(host);
