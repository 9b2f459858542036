// Adds Noto Sans SC in slices, and the stylesheet that src/browser/chinese.ts loads when it must.
import { readFileSync } from "node:fs";

export const FONT_PACKAGE = "node_modules/@fontsource/noto-sans-sc";

/** Letters, symbols and emoji are left to the computer's own fonts. */
function isChinese(range) {
  const first = Number.parseInt(range.slice("U+".length), 16);
  return (first >= 0x2e80 && first <= 0xffef && first >> 4 !== 0xfe0) || first >= 0x20000;
}

export function chineseFont() {
  return {
    name: "chinese-font",
    apply: "build",
    generateBundle() {
      const faces = readFileSync(`${FONT_PACKAGE}/400.css`, "utf8").matchAll(
        /url\(\.\/(files\/noto-sans-sc-(\d+)-400-normal\.woff2)\)[^}]*unicode-range: ([^;]+);/g,
      );
      // One rule a line, which common/chinese_font.py relies on.
      const rules = [...faces].flatMap(([, file, slice, allRanges]) => {
        const ranges = allRanges.split(",").filter(isChinese);
        if (!ranges.length) return [];
        const source = readFileSync(`${FONT_PACKAGE}/${file}`);
        const url = this.getFileName(
          this.emitFile({ type: "asset", name: `chinese-${slice}.woff2`, source }),
        );
        return `@font-face{font-family:"Rigroom Chinese";font-display:swap;src:url(${url});unicode-range:${ranges}}\n`;
      });
      this.emitFile({ type: "asset", fileName: "chinese.css", source: rules.join("") });
    },
  };
}
