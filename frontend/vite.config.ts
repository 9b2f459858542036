import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { standaloneLabs } from "./tools/standalone.mjs";

const pages = readdirSync("src/pages").map((file) => `src/pages/${file}`);

/** Adds Blockly's media, and the gzipped copies that WhiteNoise serves to slow networks. */
function finishStaticFiles(): Plugin {
  let outDir = "";
  return {
    name: "finish-static-files",
    apply: "build",
    configResolved(config) {
      outDir = resolve(config.build.outDir);
    },
    writeBundle() {
      cpSync("node_modules/blockly/media", join(outDir, "blockly"), { recursive: true });
      for (const file of readdirSync(outDir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(js|css|svg)$/.test(file)) continue;
        const path = join(outDir, file);
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      }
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

export default defineConfig({
  // Relative, so that the same files work under any prefix.
  base: "./",
  plugins: [standaloneLabs(), dropUnusedBlocklyWords(), finishStaticFiles()],
  build: {
    outDir: process.env.RIGROOM_BUILT_DIR ?? "../config/built",
    emptyOutDir: true,
    manifest: "manifest.json",
    // An inlined font would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    rolldownOptions: { input: pages },
  },
  // Under `make dev` the page comes from Django, so assets need their full address.
  server: { origin: process.env.RIGROOM_VITE_URL },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
