// Builds each src/labs/NAME/standalone.ts into labs/NAME.html: one file that needs nothing else.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { bundle } from "./bundle.mjs";

/** labs/downloads.py puts the reader's language in place of `lang` and `messages`. */
function page({ script, styles }) {
  const inlined = script.replace(/<(\/script|!--)/gi, "\\x3C$1");
  const hash = createHash("sha256").update(inlined).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; font-src data:; img-src data:`;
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
</head>
<body>
<main></main>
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
