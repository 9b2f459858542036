import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Lowest first. A folder imports from its own line and those before it. */
const LAYERS = [
  "i18n",
  "api browser design",
  "numbers",
  "editor",
  "rigs",
  "workbench python worlds debugger",
  "accounts bridge gradebook home labs pairs plans practice rosters studio tutorial versus wall",
  "assignments concepts lms-tab marking offline projects tournaments",
  "pages",
].map((line) => line.split(" "));

const root = import.meta.dirname;
const files = readdirSync(root, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\/.*\.(tsx?|css)$/.test(file));

/** A rig's world editor counts as part of the studio. */
const folderOf = (path: string) =>
  /^rigs\/\w+\/studio\b/.test(path) ? "studio" : path.split("/")[0];
const layerOf = (path: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

test("every folder has its place in the layers", () => {
  expect([...new Set(files.map(folderOf))].sort()).toEqual(LAYERS.flat().sort());
});

test("nothing imports from a higher layer", () => {
  const upward = files.flatMap((file) =>
    [...readFileSync(`${root}/${file}`, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]*)"/g)]
      .map(([, target]) => posix.join(file, "..", target))
      .filter((target) => layerOf(target) > layerOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(upward).toEqual([]);
});
