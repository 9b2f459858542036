import { decodeText } from "../../api/files";
import { t } from "../../i18n";
import {
  type Linkage,
  LinkageError,
  MAX_FILE_LENGTH,
  parseLinkageText,
} from "../../rigs/walker/linkage";

/** A character takes at most this many bytes in any encoding that is read. */
const WIDEST_CHARACTER = 4;

export function fileStem({ name }: Linkage): string {
  const words = name.replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").toLowerCase() ?? "linkage";
}

export const fileText = (linkage: Linkage): string => `${JSON.stringify(linkage, null, 2)}\n`;

/** Throws a LinkageError that says what is wrong with the file. */
export async function readLinkageFile(file: Blob): Promise<Linkage> {
  // Enough of a huge file to have it refused as too big, without reading it all.
  const start = file.slice(0, WIDEST_CHARACTER * (MAX_FILE_LENGTH + 2));
  const text = decodeText(new Uint8Array(await start.arrayBuffer()));
  if (!text.trim()) throw new LinkageError("not-json", t("That file is empty."));
  try {
    return parseLinkageText(text);
  } catch (error) {
    if (!(error instanceof LinkageError) || error.code !== "not-json") throw error;
    const advice = t(
      "If you edited it, look for a stray comma, a comment, or text without quotes.",
    );
    throw new LinkageError(error.code, `${error.message} ${advice}`);
  }
}
