import type { Person } from "../../api/types";
import { t } from "../../i18n";
import type { Workbench } from "../workbench";
import type { Autosave } from "./autosave";
import { DownloadButton } from "./FileButtons";

interface Props {
  bench: Workbench;
  autosave: Autosave;
  person: Person;
}

/** Hides a person's blocks, and their name in the site bar, once they are no longer signed in. */
export function Cover({ bench, autosave, person }: Props) {
  const presence = autosave.presence.value;
  if (presence === "here") return null;
  const hasAccount = person.role !== "visitor" && person.role !== "guest";
  const isWaiting = autosave.waiting.value.length > 0;
  const canWait = hasAccount && autosave.isKeptInBrowser.value;
  const name = person.name || t("a visitor");
  const here = location.pathname + location.search;
  return (
    <div class="saving-cover">
      <div class="card stack" role="alert">
        <h2>
          {presence === "signed-out" ? t("You are signed out") : t("Someone else is signed in now")}
        </h2>
        <p>
          {t("This page was opened by {name}.", { name })}{" "}
          {!isWaiting && t("All their blocks are saved.")}
          {isWaiting &&
            (canWait
              ? t(
                  "Their last changes are kept in this browser, and are sent when they sign in here again.",
                )
              : t("Their last changes could not be saved. Download them before you go on."))}
        </p>
        <div class="row">
          {presence === "signed-out" && hasAccount ? (
            <a class="button primary" href={`/sign-in/?${new URLSearchParams({ next: here })}`}>
              {t("Sign in")}
            </a>
          ) : (
            <a class="button primary" href={here}>
              {t("Open my own work")}
            </a>
          )}
          {(isWaiting ? !canWait : !hasAccount && presence === "signed-out") && (
            <DownloadButton bench={bench} />
          )}
        </div>
      </div>
    </div>
  );
}
