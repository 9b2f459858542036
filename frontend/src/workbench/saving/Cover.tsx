import type { Person } from "../../api/types";
import { t } from "../../i18n";
import type { Workbench } from "../workbench";
import type { Autosave } from "./autosave";
import { DownloadButton } from "./FileButtons";
import { canSignInAgain } from "./presence";

interface Props {
  bench: Workbench;
  autosave: Autosave;
  person: Person;
}

function Deleted({ bench }: { bench: Workbench }) {
  return (
    <div class="card stack" role="alert">
      <h2>{t("This account has been deleted")}</h2>
      <p>
        {t("Its work is no longer saved. To keep the blocks from this page, download them now.")}
      </p>
      <div class="row">
        <a class="button primary" href="/">
          {t("Go to the home page")}
        </a>
        <DownloadButton bench={bench} />
      </div>
    </div>
  );
}

/** Hides a person's blocks, and their name in the site bar, once they are no longer signed in. */
export function Cover({ bench, autosave, person }: Props) {
  const presence = autosave.presence.value;
  if (presence === "here") return null;
  if (presence === "deleted") {
    return (
      <div class="saving-cover">
        <Deleted bench={bench} />
      </div>
    );
  }
  const hasAccount = canSignInAgain(person);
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
        {hasAccount && bench.submissions?.absence.value && (
          <p>{t("Their Submit has not arrived yet. It is sent when they sign in here again.")}</p>
        )}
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
