// Runs the browser's linkage solver on a JSON list of designs from stdin, for the engine's tests.
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const source = new URL("../src/rigs/walker/linkage/index.ts", import.meta.url);
const { module: solver } = await runnerImport(fileURLToPath(source));

function report(document) {
  let linkage;
  try {
    linkage = solver.fromFragment(solver.toFragment(solver.parseLinkage(document)));
  } catch (error) {
    if (error instanceof solver.LinkageError) return { error: error.code };
    throw error;
  }
  const { mechanism, path, gait, ...rest } = solver.analyse(linkage);
  if (!gait) return rest;
  const feetDown = {};
  for (let legs = 2; legs <= 12; legs++) {
    const { fewest, most } = solver.feetDown(path, legs);
    feetDown[legs] = [fewest, most];
  }
  return { ...rest, ...gait, feetDown, pins: Object.fromEntries(solver.solve(mechanism, -123)) };
}

console.log(JSON.stringify((await json(process.stdin)).map(report)));
