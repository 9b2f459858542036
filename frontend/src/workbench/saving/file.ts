/** The file that Download writes and Upload reads. It names no person. */

import { decodeText, saveFile } from "../../api/files";
import { assertSavedWorkspace, type SavedWorkspace } from "../../editor/saved";
import { t } from "../../i18n";
import { fitsAsPython, MAX_PYTHON_KB } from "../../python/limit";

const KIND = "rigroom-workspace";
const VERSION = 1;
const MAX_BLOCKS_KB = 512;
/** Leaves room for indentation and for UTF-16. */
const MAX_FILE_MB = 4;

interface Source {
  slug: string;
  rig: string;
}

export function workspaceFileText({ slug, rig }: Source, blocks: object): string {
  return `${JSON.stringify({ kind: KIND, version: VERSION, challenge: slug, rig, blocks })}\n`;
}

export function downloadWorkspace(challenge: Source, blocks: object): void {
  const text = workspaceFileText(challenge, blocks);
  saveFile(`${challenge.slug}.rigroom.json`, text, "application/json");
}

function parse(text: string): Record<string, unknown> {
  if (text === "") throw new Error(t("That file is empty."));
  try {
    return Object(JSON.parse(text));
  } catch {
    if (!text.includes(KIND)) return {};
    throw new Error(t("That file is damaged or cut short. Download it again."));
  }
}

async function textOf(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_MB * 2 ** 20) {
    throw new Error(t("That file is too large: the limit is {limit} MB.", { limit: MAX_FILE_MB }));
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function downloadPython({ slug }: Source, text: string): void {
  saveFile(`${slug}.py`, text, "text/x-python");
}

/** Notepad adds ".txt" unasked. */
export function isPythonFile({ name }: File): boolean {
  return /\.py(\.txt)?$/i.test(name);
}

/** Its text need not compile. Throws an Error that tells the student what is wrong with the file. */
export async function readPythonFile(file: Blob): Promise<string> {
  const text = (await textOf(file)).replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new Error(t("That file is empty."));
  if (text.includes("\0")) throw new Error(t("That file is not text, so it cannot be Python."));
  if (fitsAsPython(text)) return text;
  throw new Error(
    t("That does not fit: a program can be {limit} KB at most.", { limit: MAX_PYTHON_KB }),
  );
}

export interface WorkspaceFile {
  /** The slug of the challenge that it was downloaded from. */
  challenge: string;
  blocks: SavedWorkspace;
}

/** Throws an Error whose message tells the student what is wrong with the file. */
export async function readWorkspaceFile(file: Blob, rig: string): Promise<WorkspaceFile> {
  const found = parse((await textOf(file)).trim());
  if (found.kind !== KIND) {
    throw new Error(
      t("That is not a file of Rigroom blocks. Choose one ending in .rigroom.json or .py."),
    );
  }
  if (Number(found.version) > VERSION) {
    throw new Error(t("That file is from a newer Rigroom than this one."));
  }
  if (found.rig !== rig) throw new Error(t("Those blocks are for a different machine."));
  assertSavedWorkspace(found.blocks);
  if (JSON.stringify(found.blocks).length > MAX_BLOCKS_KB * 1024) {
    throw new Error(
      t("Those blocks are too large: the limit is {limit} KB.", { limit: MAX_BLOCKS_KB }),
    );
  }
  return { challenge: String(found.challenge ?? "").slice(0, 80), blocks: found.blocks };
}
