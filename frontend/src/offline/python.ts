/** Starts Pyodide from the site's own files, inside the worker. */

import type { EngineFiles } from "./protocol";

/** `Session` of offline/in_worker.py. Each call gives JSON text. */
export interface Session {
  greet(): string;
  tick(): string;
  handle(control: string): string;
  diagnose(asked: string): string;
}

export type OpenSession = (document: string, catalogue: string) => Session;

interface Pyodide {
  unpackArchive(archive: ArrayBuffer, format: string, options: { extractDir: string }): void;
  runPython(code: string): unknown;
}

const DOWNLOAD_SHARE = 0.6;
const IMPORTS = ["numpy", "pydantic", "simulator"];

/**
 * Pyodide calls `fetch` itself and reports no progress, so the bytes are counted there. It also
 * needs WebAssembly's media type, which a plain file server may not know.
 */
function watchDownloads(onBytes: (count: number) => void): void {
  const plainFetch = fetch;
  globalThis.fetch = async (address, options) => {
    const { ok, body, status, url } = await plainFetch(address, options);
    if (!ok || !body) throw new Error(`${status} ${url}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const type = String(address).endsWith(".wasm") ? "wasm" : "octet-stream";
    const headers = { "Content-Type": `application/${type}` };
    return new Response(body.pipeThrough(counter), { headers });
  };
}

async function loadInterpreter(folder: string): Promise<Pyodide> {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(/* @vite-ignore */ `${folder}pyodide.js`),
    import(/* @vite-ignore */ `${folder}pyodide.asm.js`),
  ]);
  return loadPyodide({ indexURL: folder, packageBaseUrl: folder, createPyodideModule });
}

export async function startPython(
  { folder, sizes }: EngineFiles,
  report: (fraction: number) => void,
): Promise<OpenSession> {
  const fetched = Object.entries(sizes).filter(([name]) => !name.endsWith(".js"));
  const total = fetched.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;
  watchDownloads((count) => {
    received += count;
    report(DOWNLOAD_SHARE * Math.min(1, received / total));
  });
  const packages = fetched
    .filter(([name]) => name.startsWith("packages/"))
    .map(async ([name]) => (await fetch(folder + name)).arrayBuffer());
  const [python, archives] = await Promise.all([loadInterpreter(folder), Promise.all(packages)]);
  const extractDir = String(python.runPython("import site; site.getsitepackages()[0]"));
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir });
  for (const [done, name] of IMPORTS.entries()) {
    report(DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * (done + 1)) / (IMPORTS.length + 1));
    python.runPython(`import ${name}`);
  }
  return python.runPython("from in_worker import Session; Session") as OpenSession;
}
