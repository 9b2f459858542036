// Answers a JSON list of [point, setup] on stdin with the lab's own solver.
import { json } from "node:stream/consumers";
import { importSource } from "../../frontend/tools/bundle.mjs";

const { solve } = await importSource("src/rigs/cords/tension.ts");
const { heatmap } = await importSource("src/rigs/cords/heatmap.ts");

const answers = (await json(process.stdin)).map(([point, setup]) => ({
  ...solve(point, setup),
  heatmap: heatmap(point.z, setup).join(""),
}));
console.log(JSON.stringify(answers));
