// The notices of every package that a build took code, styles or fonts from.
import { readdirSync, readFileSync } from "node:fs";

const PACKAGE = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
// Both write helpers of their own into every build.
const BUILD_TOOLS = ["node_modules/vite", "node_modules/rolldown"];

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const section = (title, text) =>
  `<details><summary>${escaped(title)}</summary><pre>${escaped(text.trim())}</pre></details>\n`;

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file to ship.`);
  const text = files.map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("\n\n");
  // The rest of Vite's file is about the tools inside it, which no build carries.
  return section(`${name} ${version} (${license})`, text.split("# Licenses of bundled")[0]);
}

/** As HTML. `copied` names the packages whose files are shipped without being imported. */
export function notices(chunks, copied = []) {
  const folders = chunks
    .flatMap((chunk) => chunk.moduleIds ?? [])
    .flatMap((id) => id.replaceAll("\\", "/").replace("\0", "").match(PACKAGE) ?? []);
  const others = new Set([...new Set([...folders, ...copied, ...BUILD_TOOLS])].map(notice));
  const own = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
  return section("Rigroom (MIT)", own) + [...others].sort().join("");
}

/** offline/licences.py adds the practice site's engine before the end of `main`. */
function page(sections) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Licences · Rigroom</title>
<link rel="icon" href="data:,">
<style>
main { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif }
summary { padding: 0.3rem 0; cursor: pointer }
pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: 0.8rem }
</style>
</head>
<body>
<main>
<h1>Licences</h1>
<p>Rigroom is free to use, copy and change. It includes the works below, each under its own licence.</p>
${sections}</main>
</body>
</html>
`;
}

export function licencesPage(copied) {
  return {
    name: "licences-page",
    apply: "build",
    generateBundle: {
      // Before Vite drops the chunks that hold only styles, and so the fonts' packages.
      order: "pre",
      handler(_options, bundle) {
        const source = page(notices(Object.values(bundle), copied));
        this.emitFile({ type: "asset", fileName: "licences.html", source });
      },
    },
  };
}
