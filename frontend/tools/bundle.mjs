import { fileURLToPath } from "node:url";
import { build } from "vite";
import { oldestBrowsers } from "./browsers.mjs";

/** Compiles one module of the front end to a script and a stylesheet, with every asset inlined. */
export async function bundle(entry) {
  const { output } = await build({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    logLevel: "warn",
    plugins: [oldestBrowsers()],
    build: {
      write: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input: entry, preserveEntrySignatures: "strict" },
    },
  });
  return {
    chunks: output,
    script: output.find((file) => file.isEntry).code,
    styles: output.find((file) => file.fileName.endsWith(".css"))?.source ?? "",
  };
}

/** Imports a TypeScript module that needs no browser. */
export async function importSource(entry) {
  const { script } = await bundle(entry);
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}
