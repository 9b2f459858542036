// Writes the language guide of each challenge in a JSON list from stdin, for the engine's tests.
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

async function source(path) {
  return (await runnerImport(fileURLToPath(new URL(`../src/${path}`, import.meta.url)))).module;
}

const { sectionsFor } = await source("python/reference/sections.ts");
const challenges = await json(process.stdin);
const rigs = {};
for (const name of new Set(challenges.map(({ rig }) => rig))) {
  const kinds = await source(`rigs/${name}/blocks.ts`);
  const { python } = await source(`rigs/${name}/python.ts`);
  rigs[name] = { blocks: kinds[`${name}Blocks`], sensors: kinds[`${name}Sensors`], python };
}
const guides = challenges.map((challenge) => {
  const rig = rigs[challenge.rig];
  return sectionsFor(rig, challenge, rig.python(challenge)).flatMap(({ entries }) => entries);
});
console.log(JSON.stringify(guides));
