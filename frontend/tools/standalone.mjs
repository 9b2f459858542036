// Builds each src/labs/NAME/standalone.ts into labs/NAME.html: one file that needs nothing else.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { bundle } from "./bundle.mjs";
import { FONT_PACKAGE } from "./chinese-font.mjs";
import { notices } from "./licences.mjs";

// As a browser will hash it, whatever line ends the checkout has.
const BROWSER_CHECK = readFileSync("../config/static/browser-check.js", "utf8").replaceAll(
  "\r",
  "",
);

/** labs/downloads.py puts the reader's language in place of the English and the empty elements. */
function page({ script, styles, chunks }) {
  const inlined = script.replace(/<(\/script|!--)/gi, "\\x3C$1");
  const hashes = [BROWSER_CHECK, inlined].map(
    (code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  const policy = `default-src 'none'; script-src ${hashes.join(" ")}; style-src 'unsafe-inline'; font-src data:; img-src data:`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rigroom</title>
<link rel="icon" href="data:,">
<script id="messages" type="application/json">{}</script>
<style>${styles}</style>
<style id="chinese-font" media="not all"></style>
<style>footer{padding:1rem;font-size:.875rem}footer pre{white-space:pre-wrap;overflow-wrap:anywhere}footer details details{margin:.4rem 1rem}</style>
</head>
<body>
<main></main>
<footer><details><summary>Licences</summary>
${notices(chunks, [FONT_PACKAGE])}</details></footer>
<div id="old-browser"></div>
<script>${BROWSER_CHECK}</script>
<script type="module">${inlined}</script>
</body>
</html>
`;
}

export function standaloneLabs() {
  return {
    name: "standalone-labs",
    apply: "build",
    async generateBundle() {
      for (const lab of readdirSync("src/labs")) {
        const entry = `src/labs/${lab}/standalone.ts`;
        if (!existsSync(entry)) continue;
        const source = page(await bundle(entry));
        this.emitFile({ type: "asset", fileName: `labs/${lab}.html`, source });
      }
    },
  };
}
