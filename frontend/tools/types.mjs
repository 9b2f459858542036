// Writes src/api/generated/<app>.ts from each app's Python schemas; --check only compares.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const [python, flag] = process.argv.slice(2);
const folder = "src/api/generated";
const apps = [
  "simulator",
  ...readdirSync("..").filter((app) => existsSync(`../${app}/schemas.py`)),
];

mkdirSync(folder, { recursive: true });
for (const app of apps) {
  const schema = JSON.parse(execFileSync(python, ["-m", "tools.wire_schema", app], { cwd: ".." }));
  const types = await compile({ type: "object", ...schema }, "Schemas", {
    bannerComment: "// Generated from the Python schemas by `make types`. Do not edit.",
    additionalProperties: false,
    unreachableDefinitions: true,
  });
  const text = types.replace(/^ *\/?\*.*\n/gm, "");
  const file = `${folder}/${app}.ts`;
  if (flag !== "--check") writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
    console.error(`${file} is out of date: run \`make types\`.`);
    process.exitCode = 1;
  }
}
