import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Workbench } from "../workbench";
import {
  downloadPython,
  downloadWorkspace,
  isPythonFile,
  readPythonFile,
  readWorkspaceFile,
} from "./file";

export function DownloadButton({ bench }: { bench: Workbench }) {
  const download = () => downloadWorkspace(bench.setup.challenge, bench.workspace.save());
  return (
    <button type="button" class="button small" onClick={download}>
      {t("Download")}
    </button>
  );
}

export function DownloadPythonButton({ bench: { listing, setup } }: { bench: Workbench }) {
  const text = listing.text.value;
  if (text === null) return null;
  return (
    <button
      type="button"
      class="button small"
      onClick={() => downloadPython(setup.challenge, text)}
    >
      {t("Download .py")}
    </button>
  );
}

interface UploadProps {
  bench: Workbench;
  /** Runs the upload, and shows why if it throws. */
  attempt(upload: () => Promise<void>): void;
}

export function UploadButton({ bench, attempt }: UploadProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const upload = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // So that choosing the same file again counts as a change.
    input.value = "";
    if (!file) return;
    attempt(async () => {
      if (isPythonFile(file)) {
        const python = await readPythonFile(file);
        const { face, ...blocks } = bench.workspace.save();
        bench.workspace.restore({ ...blocks, python, face: face === "both" ? face : "python" });
        return;
      }
      const { rig, slug } = bench.setup.challenge;
      const { challenge, blocks } = await readWorkspaceFile(file, rig);
      const question = t(
        "That file was made for another challenge: {challenge}. Put its blocks here anyway? Undo brings your own back.",
        { challenge },
      );
      if (challenge === slug || confirm(question)) bench.workspace.restore(blocks);
    });
  };
  return (
    <>
      <button type="button" class="button small" onClick={() => chooser.current?.click()}>
        {t("Upload")}
      </button>
      <input ref={chooser} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
    </>
  );
}
