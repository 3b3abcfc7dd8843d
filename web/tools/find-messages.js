// Usage: node find-messages.js FILE... Prints each use of `say` and `sayCount` as JSON, for tools/catalogue.py.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Parser } from "acorn";
import jsx from "acorn-jsx";

const parser = Parser.extend(jsx());
/** How many forms of its message each function takes. */
const FORMS = new Map([
  ["say", 1],
  ["sayCount", 2],
]);

/**
 * @param {any} node
 * @returns {Generator<any>} The node, and all that it holds.
 */
function* walk(node) {
  if (typeof node.type === "string") yield node;
  for (const child of Object.values(node)) if (child && typeof child === "object") yield* walk(child);
}

/**
 * The names that a module has for the two functions. Another function may be called `say` too.
 * @param {string} path
 * @param {any} module
 * @returns {Map<string, number | undefined>}
 */
function formsByName(path, module) {
  const names = new Map(basename(path) === "messages.js" ? FORMS : []);
  for (const { type, source, specifiers } of module.body) {
    if (type !== "ImportDeclaration" || basename(source.value) !== "messages.js") continue;
    for (const { imported, local } of specifiers) {
      const forms = FORMS.get(imported?.name);
      if (forms) names.set(local.name, forms);
    }
  }
  return names;
}

/**
 * @param {any} node
 * @returns {string | null} Null if the text is not written out in full.
 */
function literalText(node) {
  if (node?.type === "TemplateLiteral") return node.expressions.length ? null : node.quasis[0].value.cooked;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : null;
}

/** @param {any} node The argument that holds a call's values, if there is one. */
function valuesIn(node) {
  /** @type {any[]} */
  const properties = node ? (node.properties ?? [{}]) : [];
  const named = properties.filter(({ key, computed }) => key && !computed);
  return {
    values: named.map(({ key }) => key.name ?? String(key.value)),
    has_unnamed_values: named.length < properties.length,
  };
}

/** @param {string} path */
function* callsIn(path) {
  const module = parser.parse(readFileSync(path, "utf8"), {
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
  });
  const names = formsByName(path, module);
  for (const { type, callee, arguments: given, loc } of walk(module)) {
    const count = type === "CallExpression" && names.get(callee.name);
    if (!count) continue;
    const forms = Array.from({ length: count }, (_, place) => literalText(given[place]));
    yield { path, line: loc.start.line, forms, ...valuesIn(given[count === 1 ? 1 : 3]) };
  }
}

console.log(JSON.stringify(process.argv.slice(2).flatMap((path) => [...callsIn(path)])));
