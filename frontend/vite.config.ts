import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { oldestBrowsers } from "./tools/browsers.mjs";
import { chineseFont, FONT_PACKAGE } from "./tools/chinese-font.mjs";
import { licencesPage } from "./tools/licences.mjs";
import { standaloneLabs } from "./tools/standalone.mjs";

const pages = readdirSync("src/pages").map((file) => `src/pages/${file}`);

/** Browsers take Brotli only over HTTPS. It is slow to make, and gains little on a small file. */
const BROTLI_FROM_BYTES = 8000;

async function compress(path: string): Promise<void> {
  const content = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
  if (content.length < BROTLI_FROM_BYTES) return;
  writeFileSync(`${path}.br`, await promisify(brotliCompress)(content));
}

/** Adds Blockly's media, and the compressed copies that WhiteNoise serves to slow networks. */
function finishStaticFiles(): Plugin {
  let outDir = "";
  return {
    name: "finish-static-files",
    apply: "build",
    configResolved(config) {
      outDir = resolve(config.build.outDir);
    },
    async writeBundle() {
      cpSync("node_modules/blockly/media", join(outDir, "blockly"), { recursive: true });
      const files = readdirSync(outDir, { recursive: true, encoding: "utf8" });
      const texts = files.filter((file) => /\.(js|css|svg)$/.test(file));
      await Promise.all(texts.map((file) => compress(join(outDir, file))));
    },
  };
}

/** Most of Blockly's words are for its library of blocks, which the editor does not load. */
function dropUnusedBlocklyWords(): Plugin {
  const lines =
    /^(?:Blockly\.Msg\["| {2})((?:COLOUR|CONTROLS|LISTS|LOGIC|MATH|PROCEDURES|TEXT)_\w+).*\n/gm;
  const core = readFileSync("node_modules/blockly/blockly_compressed.js", "utf8");
  return {
    name: "drop-unused-blockly-words",
    apply: "build",
    transform: {
      filter: { id: /blockly\/msg\// },
      handler: (code) => code.replace(lines, (line, name) => (core.includes(name) ? line : "")),
    },
  };
}

/** Left alone, each of these small modules is a request of its own, with headers as long as it. */
const SHARED_CHUNKS = Object.entries({
  base: [
    "preload-helper",
    "node_modules/@?preact",
    "src/i18n/",
    "src/api/(backoff|files|http|live|page|socket|use-failure).ts",
    "src/design/(element|remembered).ts",
    "src/wall/desk.ts",
    "src/workbench/saving/unsent.ts",
    "src/workbench/(program-key|saving/pending|submit/waiting).ts",
  ],
  widgets: [
    "src/design/(controls|Dialog).tsx",
    "src/numbers/(ranges|reading).ts",
    "src/editor/sensors.ts",
    "src/rigs/index.ts",
    "src/rigs/stage/(palette|reading).ts",
    "src/wall/parts.(css|tsx)",
    "src/workbench/ui/(Icon|Prose|SpeedPicker|Stars|Timeline|Trouble).(css|tsx)",
    "src/workbench/(playback/player|scene).ts",
    "src/design/prose.css",
  ],
  // The flat views use its vectors, and must not wait for the rest.
  vectors: ["node_modules/three/build/three.core"],
  stage: ["node_modules/three/build/three.module", "src/rigs/stage/(measures|model|stage).ts"],
}).map(([name, paths]) => ({
  name,
  test: new RegExp(paths.join("|").replaceAll("/", String.raw`[\\/]`)),
}));

export default defineConfig({
  // Relative, so that the same files work under any prefix.
  base: "./",
  plugins: [
    oldestBrowsers(),
    chineseFont(),
    licencesPage([FONT_PACKAGE]),
    standaloneLabs(),
    dropUnusedBlocklyWords(),
    finishStaticFiles(),
  ],
  build: {
    outDir: process.env.RIGROOM_BUILT_DIR ?? "../config/built",
    emptyOutDir: true,
    manifest: "manifest.json",
    // An inlined font would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    rolldownOptions: { input: pages, output: { codeSplitting: { groups: SHARED_CHUNKS } } },
  },
  // Under `make dev` the page comes from Django, so assets need their full address.
  server: { origin: process.env.RIGROOM_VITE_URL },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
