/** The file that Download writes and Upload reads. It names no person. */

import { decodeText, saveFile } from "../../api/files";
import { assertSavedWorkspace, type SavedWorkspace } from "../../editor/saved";
import { t } from "../../i18n";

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

export interface WorkspaceFile {
  /** The slug of the challenge that it was downloaded from. */
  challenge: string;
  blocks: SavedWorkspace;
}

/** Throws an Error whose message tells the student what is wrong with the file. */
export async function readWorkspaceFile(file: Blob, rig: string): Promise<WorkspaceFile> {
  if (file.size > MAX_FILE_MB * 2 ** 20) {
    throw new Error(t("That file is too large: the limit is {limit} MB.", { limit: MAX_FILE_MB }));
  }
  const found = parse(decodeText(new Uint8Array(await file.arrayBuffer())).trim());
  if (found.kind !== KIND) {
    throw new Error(t("That is not a file of Rigroom blocks. Choose one ending in .rigroom.json."));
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
