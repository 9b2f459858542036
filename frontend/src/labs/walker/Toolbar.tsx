import { useRef, useState } from "preact/hooks";
import { saveFile } from "../../api/files";
import { Button, Select } from "../../design/controls";
import { Dialog } from "../../design/Dialog";
import { t } from "../../i18n";
import { isPresetName, LinkageError, PRESETS, toFragment } from "../../rigs/walker/linkage";
import { Icon, type IconName } from "../../workbench/ui/Icon";
import { CutOut } from "./CutOut";
import { fileStem, fileText, readLinkageFile } from "./file";
import { designOf, type Lab } from "./lab";
import { ShareLink } from "./ShareLink";
import { sketchOf } from "./sketch";
import { presetTitles } from "./words";

function Tool(props: { label: string; icon?: IconName; disabled?: boolean; onClick(): void }) {
  const { label, icon, disabled, onClick } = props;
  return (
    <Button look="small" aria-disabled={disabled} onClick={() => disabled || onClick()}>
      {icon && <Icon name={icon} />}
      {label}
    </Button>
  );
}

function PresetChoice({ lab }: { lab: Lab }) {
  const original = lab.original.value;
  const current = toFragment(original);
  const choices = Object.entries(presetTitles());
  if (!isPresetName(current)) choices.unshift(["", original.name || t("Your own leg")]);
  return (
    <Select
      label={t("Start from")}
      value={isPresetName(current) ? current : ""}
      choices={choices}
      onChange={(name) => isPresetName(name) && lab.open(designOf(PRESETS[name]))}
    />
  );
}

function ImportButton({ lab }: { lab: Lab }) {
  const chooser = useRef<HTMLInputElement>(null);
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // So that choosing the same file again counts as a change.
    input.value = "";
    if (!file) return;
    try {
      lab.open(designOf(await readLinkageFile(file)));
    } catch (error) {
      const why = error instanceof LinkageError ? error.message : t("The file could not be read.");
      lab.problem.value = `${file.name}: ${why}`;
    }
  }
  return (
    <>
      <Tool label={t("Import")} onClick={() => chooser.current?.click()} />
      <input ref={chooser} type="file" hidden onChange={(event) => read(event.currentTarget)} />
    </>
  );
}

export function Toolbar({ lab, beachUrl }: { lab: Lab; beachUrl?: string }) {
  const [dialog, setDialog] = useState<"share" | "cut" | null>(null);
  const [linkage, original] = [lab.linkage.value, lab.original.value];
  const { history } = lab;
  const fragment = `#${lab.fragment.value}`;
  const works = lab.analysis.value.verdict === "turns";
  return (
    <header class="row ll-toolbar">
      <h1>{t("Linkage lab")}</h1>
      <PresetChoice lab={lab} />
      <div class="row ll-history">
        <Tool
          label={t("Undo")}
          icon="undo"
          disabled={!history.canUndo.value}
          onClick={() => history.undo()}
        />
        <Tool
          label={t("Redo")}
          icon="redo"
          disabled={!history.canRedo.value}
          onClick={() => history.redo()}
        />
        <Tool
          label={t("Reset")}
          icon="reset"
          disabled={lab.fragment.value === toFragment(original)}
          onClick={() => lab.open({ linkage: original, original, sketch: sketchOf(original) })}
        />
      </div>
      <div class="row ll-sending">
        <Tool label={t("Share")} onClick={() => setDialog("share")} />
        <ImportButton lab={lab} />
        <Tool
          label={t("Export")}
          onClick={() =>
            saveFile(`${fileStem(linkage)}.json`, fileText(linkage), "application/json")
          }
        />
        <Tool label={t("Cut from card")} onClick={() => setDialog("cut")} />
        {beachUrl && works && (
          <a class="button accent small" href={beachUrl + fragment}>
            {t("Send to the beach")}
          </a>
        )}
        {beachUrl && !works && (
          <Button
            look="accent small"
            disabled
            title={t("Mend the leg first.")}
            aria-describedby="ll-verdict"
          >
            {t("Send to the beach")}
          </Button>
        )}
      </div>
      {dialog && (
        <Dialog
          title={dialog === "share" ? t("Share this leg") : t("Cut from card")}
          onClose={() => setDialog(null)}
        >
          {dialog === "share" ? (
            <ShareLink link={new URL(fragment, location.href).href} />
          ) : (
            <CutOut linkage={linkage} works={works} />
          )}
          <div class="row ll-close">
            <Tool label={t("Close")} onClick={() => setDialog(null)} />
          </div>
        </Dialog>
      )}
    </header>
  );
}
