/** Blockly's own menus and announcements. Only the reader's language is downloaded. */

import * as Blockly from "blockly/core";

const WORDS: Record<string, () => Promise<{ default: object }>> = {
  es: () => import("./words/es"),
  "zh-hans": () => import("./words/zh-hans"),
};

export async function loadBlocklyLanguage(): Promise<void> {
  // If the download fails, the editor still works with its English menus.
  const words = await WORDS[document.documentElement.lang]?.().catch(() => null);
  if (words) Blockly.setLocale(words.default as Record<string, string>);
}
