// Prints the CPU milliseconds taken by each of 300 solves with a full heatmap, from a cold start.
import { importSource } from "./bundle.mjs";

const { solve } = await importSource("src/rigs/cords/tension.ts");
const { coverageOf, heatmap } = await importSource("src/rigs/cords/heatmap.ts");

const RUNS = 300;
const times = Array.from({ length: RUNS }, (_, run) => {
  // Most of these masses cannot be balanced, which is the dearest thing to solve.
  const setup = { width: 4, depth: 3, ceiling: 3, mass: 5 + (run % 60), limit: 200 };
  const point = { x: 0.05 + (run % 39) / 10, y: 0.05 + (run % 29) / 10, z: (2.95 * run) / RUNS };
  const start = process.cpuUsage();
  solve(point, setup);
  coverageOf(heatmap(point.z, setup));
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
});
console.log(JSON.stringify(times));
