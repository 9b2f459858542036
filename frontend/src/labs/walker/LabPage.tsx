import { useEffect } from "preact/hooks";
import { Button } from "../../design/controls";
import { singleClick } from "../../design/single-click";
import { t } from "../../i18n";
import { toFragment } from "../../rigs/walker/linkage";
import { Builder } from "./Builder";
import { Checks } from "./Checks";
import { FeetChart } from "./FeetChart";
import type { Lab } from "./lab";
import { Stage } from "./Stage";
import { Toolbar } from "./Toolbar";
import "./lab.css";
import "./panels.css";

function Problem({ lab }: { lab: Lab }) {
  if (!lab.problem.value) return null;
  return (
    <div class="notice error row spread" role="alert">
      <span>
        {lab.problem.value} {t("Your leg has not changed.")}
      </span>
      <Button
        look="small"
        onClick={() => {
          lab.problem.value = "";
        }}
      >
        {t("Close")}
      </Button>
    </div>
  );
}

function Shelved({ lab }: { lab: Lab }) {
  const onScreen = lab.fragment.value;
  const design = lab.shelf.designs.value.find(({ linkage }) => toFragment(linkage) !== onScreen);
  if (!design) return null;
  return (
    <section class="notice warning row spread" aria-label={t("Your earlier leg")}>
      <span role="status">{t("Another leg is open. The one that you made before is kept.")}</span>
      <span class="row">
        <Button look="small primary" onClick={singleClick(() => lab.openShelved(design))}>
          {t("Go back to my leg")}
        </Button>
        <Button look="small" onClick={singleClick(() => lab.shelf.forget(design))}>
          {t("Delete my earlier leg")}
        </Button>
      </span>
    </section>
  );
}

export function LabPage({ lab, beachUrl }: { lab: Lab; beachUrl?: string }) {
  useEffect(() => {
    function undoByKey(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const isShortcut =
        (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
      if (!isShortcut || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) lab.history.redo();
      else lab.history.undo();
    }
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, [lab]);
  return (
    <div class="ll">
      <Toolbar lab={lab} beachUrl={beachUrl} />
      <Problem lab={lab} />
      <Shelved lab={lab} />
      <div class="ll-bench">
        <Stage lab={lab} />
        <Builder lab={lab} />
        <Checks lab={lab} />
        <FeetChart lab={lab} />
      </div>
    </div>
  );
}
