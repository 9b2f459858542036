// Finds what built scripts, styles and markup use that one of the oldest browsers lacks, by MDN's data.
import { createRequire } from "node:module";
import { parse } from "acorn";
import * as css from "css-tree";
import { OLDEST } from "./browsers.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const version = (text) => {
  const [major, minor = 0] = text.replace("≤", "").split(".");
  return major * 100 + Number(minor);
};

function isLacking(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST).some(
    ([browser, oldest]) =>
      ![support[browser] ?? []]
        .flat()
        .some(
          (span) =>
            typeof span.version_added === "string" &&
            version(span.version_added) <= version(oldest) &&
            !(span.version_removed && version(span.version_removed) <= version(oldest)) &&
            !span.flags &&
            !span.alternative_name &&
            (!span.prefix || span.prefix === prefix),
        ),
  );
}

const OWNERS = { ...data.api, ...data.javascript.builtins };

/** A script has no types, so a member counts only if it is new on everything that has one so named. */
const NEW_MEMBERS = (() => {
  const [lacking, present] = [new Set(), new Set()];
  for (const [name, owner] of Object.entries(OWNERS)) {
    // What is wholly new is caught by its own name. Iterators are reached without one.
    if (isLacking(owner) && name !== "Iterator") continue;
    for (const [member, feature] of Object.entries(owner)) {
      (isLacking(feature) ? lacking : present).add(member);
    }
  }
  return new Set([...lacking].filter((member) => !present.has(member)));
})();

function* nodesOf(root) {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    for (const value of Object.values(node)) {
      if (value?.type) waiting.push(value);
      else if (Array.isArray(value)) for (const item of value) if (item?.type) waiting.push(item);
    }
  }
}

// Libraries keep their styles, selectors and some patterns in strings.
const IN_STRINGS =
  /\(\?<[=!]|:has\(|color-mix\(|light-dark\(|oklch\(|@container|:popover-open|\((width|height) ?[<>]|\b\d+[dsl]v[hw]\b/g;

// Assigning to one of these defines nothing: it is how they are used.
const REFLECTED = /^(role|aria[A-Z]\w*|popover\w*)$/;

const isIteratorHelper = ({ object, property }) =>
  object?.arguments?.length === 0 &&
  /^(keys|values|entries)$/.test(object.callee.property?.name) &&
  isLacking(OWNERS.Iterator[property.name]);

/** Takes all of a build's scripts, since one may define what another uses. */
export function newInScripts(scripts) {
  const [found, members, defined] = [new Set(), new Set(), new Set()];
  for (const script of scripts) {
    for (const node of nodesOf(parse(script, { ecmaVersion: 2022, sourceType: "module" }))) {
      if (node.type === "StaticBlock") found.add("static {}");
      if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) found.add("/(?<=/");
      const text = node.type === "TemplateElement" ? node.value.raw : node.value;
      if (typeof text === "string") {
        for (const [use] of text.matchAll(IN_STRINGS)) found.add(`"${use}"`);
      }
      if (node.key?.name) defined.add(node.key.name);
      if (node.type === "AssignmentExpression") defined.add(node.left.property?.name);
      const isCall = node.type === "CallExpression" || node.type === "NewExpression";
      if (isCall && isIteratorHelper(node.callee)) found.add("iterator helpers");
      const global = isCall ? node.callee.name : (node.object ?? node.right)?.name;
      if (global?.length > 3 && isLacking(OWNERS[global] ?? data.api.Window[global])) {
        found.add(global);
      }
      if (node.type !== "MemberExpression" || node.computed) continue;
      const { name } = node.property;
      const owner = OWNERS[global?.replace(/^(document|navigator|window|crypto)$/, capitalised)];
      if (isLacking(owner?.[`${name}_static`] ?? owner?.[name])) found.add(`${global}.${name}`);
      else if (NEW_MEMBERS.has(name)) members.add(name);
    }
  }
  for (const name of members) if (!defined.has(name) || REFLECTED.test(name)) found.add(`.${name}`);
  return [...found].sort();
}

const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

const { properties, selectors, types } = data.css;
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient };
const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_dynamic],
  [/^cq/, types.length.container_query_length_units],
];

/** What stands inside `@supports` or `@container` is read only by browsers that know it. */
export function newInStyles(sheet) {
  const found = new Set();
  const check = (name, feature, prefix) => isLacking(feature, prefix) && found.add(name);
  css.walk(css.parse(sheet, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Atrule") check(`@${name}`, data.css["at-rules"][name]);
    if (type === "Atrule" && /^(supports|container)$/.test(name)) return css.walk.skip;
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) found.add("nesting");
    const isLogic = type === "Identifier" && /^(not|or)$/.test(name);
    if (isLogic && this.atrulePrelude) found.add(`@media ${name} (a)`);
    if (type === "FeatureRange") found.add("@media (a < b)");
    if (type === "Feature") check(`@media (${name})`, data.css["at-rules"].media[name]);
    if (/^Pseudo/.test(type) && !name.startsWith("-")) check(`:${name}`, selectors[name]);
    if (type === "Function") check(`${name}()`, FUNCTIONS[name]);
    if (type === "Dimension") {
      check(
        node.unit,
        UNITS.find(([names]) => names.test(node.unit))?.[1] ?? types.length[node.unit],
      );
    }
    if (type === "Declaration") {
      const isPrefixedToo = this.block.children.some(
        (it) => it.property === `-webkit-${node.property}`,
      );
      check(node.property, properties[node.property], isPrefixedToo ? "-webkit-" : undefined);
    }
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      if (!isLacking(properties[property]))
        check(`${property}: ${name}`, properties[property]?.[name]);
    }
  });
  return [...found].sort();
}

export function newInMarkup(html) {
  const found = new Set();
  for (const [, tag, rest] of html.matchAll(/<([a-z]+)((?:"[^"]*"|[^>"])*)>/g)) {
    const element = data.html.elements[tag];
    if (isLacking(element)) found.add(`<${tag}>`);
    for (const name of rest.replace(/"[^"]*"|\{%.*?%\}/g, " ").match(/[\w-]+/g) ?? []) {
      if (isLacking(element?.[name] ?? data.html.global_attributes[name])) found.add(name);
    }
  }
  return [...found].sort();
}
