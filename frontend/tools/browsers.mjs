// The oldest browsers that the build is for. config/static/browser-check.js turns older ones away.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import hasPseudo from "css-has-pseudo";

/** By their names in MDN's compatibility data. */
export const OLDEST = { chrome: "100", firefox: "115", safari: "15.4", safari_ios: "15.4" };

const TARGET = Object.entries(OLDEST).map(([name, age]) => name.replace("safari_", "") + age);
const MIX = /color-mix\(in srgb, (\S+) (\d+)%, (var\([^)]*\)|[#\w]+)\)/g;

/** A browser that cannot mix colours gets whichever has the larger share. */
const unmixedColours = {
  postcssPlugin: "unmixed-colours",
  Once(root, { AtRule }) {
    root.walkDecls((declaration) => {
      const { value, parent } = declaration;
      const plain = value.replace(MIX, (_, one, share, other) => (share >= 50 ? one : other));
      if (plain === value || parent.parent.name === "supports") return;
      const guard = new AtRule({
        name: "supports",
        params: "(color: color-mix(in srgb, red, red))",
      });
      parent.after(guard.append(parent.clone({ nodes: [] }).append(declaration.clone())));
      declaration.value = plain;
    });
  },
};

/** A browser that cannot measure a container takes it for a narrow one. */
const narrowContainers = {
  postcssPlugin: "narrow-containers",
  Once(root) {
    root.walkAtRules("container", (rule) => {
      if (!rule.params.includes("width <")) return;
      rule.cloneBefore({ name: "supports", params: "not (container-type: size)" });
    });
  },
};

/** Vite would write `not (min-width: …)`, which the oldest browsers cannot read either. */
const plainRanges = {
  postcssPlugin: "plain-ranges",
  Once(root) {
    root.walkAtRules("media", (rule) => {
      rule.params = rule.params.replace(
        /\((\w+) ([<>]) ([\d.]+)(\w+)\)/g,
        (_, side, sign, size, unit) => {
          const margin = (unit === "px" ? 0.02 : 0.001) * (sign === "<" ? -1 : 1);
          return `(${sign === "<" ? "max" : "min"}-${side}: ${(Number(size) + margin).toFixed(3)}${unit})`;
        },
      );
    });
  },
};

/** The stand-in for `:has()` must be told which attributes to watch. */
function styledAttributes() {
  const source = fileURLToPath(new URL("../src/", import.meta.url));
  const names = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .flatMap(
      (file) => readFileSync(source + file, "utf8").match(/(?<=\[)(aria|data)-[\w-]+/g) ?? [],
    );
  return [...new Set(names)].sort();
}

export function oldestBrowsers() {
  return {
    name: "oldest-browsers",
    config: () => ({
      build: { target: TARGET },
      css: { postcss: { plugins: [unmixedColours, narrowContainers, plainRanges, hasPseudo()] } },
      define: { "import.meta.env.STYLED_ATTRIBUTES": JSON.stringify(styledAttributes().join()) },
    }),
  };
}
