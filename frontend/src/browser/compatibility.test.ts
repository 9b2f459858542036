// Reads the last build, which `make test` makes first.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { OLDEST } from "../../tools/browsers.mjs";
import { newInMarkup, newInScripts, newInStyles } from "../../tools/compatibility.mjs";

/** Each is new to one of the oldest browsers. Read how it is used before you add to these. */
const IN_SCRIPTS = {
  "stand-ins.ts supplies it": `AbortSignal.timeout .checkVisibility .toReversed .toSorted .toSpliced
    .role .ariaCurrent .ariaHidden .ariaLabel .ariaPressed`,
  "its user first asks whether it exists": `.CSSStyleSheet .getComposedRanges .moveBefore Float16Array
    OffscreenCanvas VideoFrame requestIdleCallback cancelIdleCallback navigator.scheduling
    .requestFullscreen document.exitFullscreen document.fullscreenElement document.fullscreenEnabled`,
  "only for what we leave off: XR, HTML textures, Blockly's sounds": `.makeXRCompatible XRWebGLBinding
    XRWebGLLayer .getElementImageDefaultSize .requestPaint .texElementSubImage2D navigator.userActivation`,
  "harmless when undefined": "Symbol.dispose .movementX .movementY",
  "an object's own member, which only shares the name": ".handle .when .ariaRoleDescription",
  "has.ts, and Blockly's outline round the last block that had the keyboard": `":has("`,
};
const IN_STYLES = {
  "the build adds rules that stand in for it": [":has", "@container", "container-type"],
  "an earlier declaration stands in for it": ["overflow: clip", "align-items: safe"],
  "a nicety, or of no use on a touch screen": [
    /^cursor: /,
    /^(place|align|justify)-(content|items|self): (start|end)$/,
    /^(-webkit-tap-highlight-color|forced-color-adjust|overflow-anchor|resize|scrollbar-width)$/,
    /^(:fullscreen|@page|break-(after|before): avoid|text-wrap.*)$/,
  ],
};
const IN_MARKUP = ["autocapitalize", "autofocus", "capture", "inputmode", "enterkeyhint"];

const root = join(import.meta.dirname, "../../..");
const built = process.env.RIGROOM_BUILT_DIR ?? join(root, "config/built");
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const files = (folder: string, ending: string) =>
  readdirSync(join(built, folder))
    .filter((file) => file.endsWith(ending))
    .map((file) => read(built, folder, file));
const inLabs = (element: RegExp) =>
  files("labs", ".html").flatMap((page) => [...page.matchAll(element)].map(([, text]) => text));

test("the built scripts run in the oldest browsers", { timeout: 120_000 }, () => {
  const accepted = Object.values(IN_SCRIPTS).join(" ").split(/\s+/);
  const scripts = [...files("assets", ".js"), ...inLabs(/<script type="module">(.*?)<\/script>/gs)];
  const found: string[] = newInScripts(scripts);
  expect(found).toContain("AbortSignal.timeout");
  expect(found.filter((use) => !accepted.includes(use))).toEqual([]);
});

test("the built styles work in them", { timeout: 120_000 }, () => {
  const accepted = Object.values(IN_STYLES).flat();
  const sheets = [...files("assets", ".css"), ...inLabs(/<style>(.*?)<\/style>/gs)].join("\n");
  const isAccepted = (use: string) =>
    accepted.some((one) => (typeof one === "string" ? one === use : one.test(use)));
  expect(sheets).toContain("[csstools-has-");
  expect(newInStyles(sheets).filter((use: string) => !isAccepted(use))).toEqual([]);
});

test("so do the templates", () => {
  const templates = readdirSync(root, { withFileTypes: true })
    .filter((folder) => folder.isDirectory() && !/^(\.|frontend|data)/.test(folder.name))
    .flatMap(({ name }) =>
      readdirSync(join(root, name), { recursive: true }).map((file) => join(name, String(file))),
    )
    .filter((file) => /templates\b.*\.html$/.test(file));
  expect(templates.length).toBeGreaterThan(100);
  const found: string[] = newInMarkup(templates.map((file) => read(root, file)).join(""));
  expect(found.filter((use) => !IN_MARKUP.includes(use))).toEqual([]);
});

test.each([
  ["/(?<!a)b/.test(c)", "/(?<=/"],
  ['new RegExp("(?<=a)b")', '"(?<="'],
  ['matchMedia("(width < 1px)")', '"(width <"'],
  ["class A { static {} }", "static {}"],
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["a.showPopover()", ".showPopover"],
  ["a.roundRect()", ".roundRect"],
  ["a.values().map(b)", "iterator helpers"],
  ["a.ariaBusy = b", ".ariaBusy"],
  ["new CompressionStream(a)", "CompressionStream"],
  ["document.startViewTransition(a)", "document.startViewTransition"],
])("the check finds %s", (script, use) => {
  expect(newInScripts([script, "a.at(-1); structuredClone(a)"])).toEqual([use]);
});

test.each([
  ["a{color:light-dark(red,blue)}", "light-dark()"],
  ["a{--b:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["a{& b{top:0}}", "nesting"],
  ["a{height:1dvh}", "dvh"],
  ["a{rotate:1deg}", "rotate"],
  ["a{grid-template-rows:subgrid}", "grid-template-rows: subgrid"],
  ["a:popover-open{top:0}", ":popover-open"],
  ["@media not (min-width:1px){a{top:0}}", "@media not (a)"],
  ["@media (width<1px){a{top:0}}", "@media (a < b)"],
])("the check finds %s", (sheet, use) => {
  expect(newInStyles(`${sheet}@supports (scale:1){a{scale:1}}`)).toEqual([use]);
});

test("the check finds a popover, and syntax from after 2022", () => {
  expect(newInMarkup('<nav id="a" popover>')).toEqual(["popover"]);
  expect(() => newInScripts(["/[a]/v"])).toThrow();
});

test("an older browser can read the script that turns it away, and is told the right versions", () => {
  expect(() =>
    parse(read(root, "config/static/browser-check.js"), { ecmaVersion: 5 }),
  ).not.toThrow();
  const { chrome, safari, firefox } = OLDEST;
  expect(read(root, "config/templates/old_browser.html")).toContain(
    `chrome="${chrome}" safari="${safari}" firefox="${firefox}"`,
  );
});
