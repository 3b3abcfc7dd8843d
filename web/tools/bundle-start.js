// Usage: node bundle-start.js SITE. Joins the minified modules that js/main.js imports into js/start.js, because one
// file compresses far better than fifty. Each module's own file then re-exports its part, for the features to import.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { build } from "esbuild";

const site = resolve(process.argv[2]);
const [MAIN, START] = ["js/main.js", "js/start.js"];
/** These stay apart, because they also run without the rest of the page. */
const APART = /^js\/(solver\/|offline\.js)/;

/** The address of one file of the site, as seen from another. @param {string} from @param {string} to */
const between = (from, to) => `./${posix.relative(posix.dirname(from), to)}`;

/** A module's code, changed so that its late imports and its own address mean the same from START. @param {string} name */
const moved = (name) =>
  readFileSync(resolve(site, name), "utf8")
    .replaceAll("import.meta.url", `new URL("${between(START, name)}",import.meta.url)`)
    .replaceAll(/\bimport\((["`])\./g, `IMPORT_LATER($1${posix.dirname(between(START, name))}/.`);

/** @type {import("esbuild").Plugin} */
const relocate = {
  name: "relocate",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ resolveDir, path }) => {
      const name = posix.relative(site, resolve(resolveDir, path));
      return APART.test(name) || name === START ? { path: between(START, name), external: true } : null;
    });
    onLoad({ filter: /\.js$/ }, ({ path }) => ({ contents: moved(posix.relative(site, path)) }));
  },
};

/** @satisfies {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: site,
  format: "esm",
  minify: true,
  charset: "utf8",
  write: false,
  metafile: true,
};
const bundling = { ...options, bundle: true, plugins: [relocate] };

/** @param {string} name @param {string} code */
const write = (name, code) => writeFileSync(resolve(site, name), code.replaceAll("IMPORT_LATER(", "import("));
/** @param {string[][]} pairs @param {string} source */
const reexport = (pairs, source) => `export{${pairs.map((pair) => pair.join(" as "))}}from"${source}";`;

const { inputs } = (await build({ ...bundling, entryPoints: [MAIN] })).metafile;
const modules = Object.keys(inputs).filter((name) => name !== MAIN);
const { outputs } = (await build({ ...options, entryPoints: modules, outdir: "out", outbase: "." })).metafile;

const taken = new Set();
/** Two modules may export the same name. @type {(name: string) => string} */
function unique(name) {
  if (taken.has(name)) return unique(`${name}_`);
  taken.add(name);
  return name;
}
const parts = modules.map((name) => ({
  name,
  aliases: outputs[`out/${name}`].exports.map((exported) => [exported, unique(exported)]),
}));
// Modules that import each other must still run in the order that MAIN gives them.
const inOrder = inputs[MAIN].imports
  .filter(({ external }) => !external)
  .map(({ path }) => `import"./${path}";`);
const contents = [...inOrder, ...parts.map(({ name, aliases }) => reexport(aliases, `./${name}`))].join("");
const joined = (await build({ ...bundling, stdin: { contents, resolveDir: site } })).outputFiles[0].text;

// START exports its minified names, because the long ones would be 3 KB of the first download. A short name means
// something else in another build, so every module also asks for this build's stamp, and fails to load without it.
const clauseAt = joined.lastIndexOf("export{");
const clause = joined.slice(clauseAt + "export{".length, joined.lastIndexOf("}"));
const shortNames = Object.fromEntries(
  clause.split(",").map((entry) => [entry.split(" as ").at(-1), entry.split(" as ")[0]]),
);
const stamp = `build_${createHash("sha256").update(joined).digest("hex").slice(0, 8)}`;
const exports = [...new Set(Object.values(shortNames))].sort();
write(START, `${joined.slice(0, clauseAt)}export const ${stamp}=1;export{${exports}};`);
for (const { name, aliases } of parts) {
  const inverse = aliases.map(([exported, alias]) => [shortNames[alias], exported]);
  write(name, reexport([...inverse, [stamp]], between(name, START)));
}
// Through those re-exports, MAIN now comes to import START itself.
write(MAIN, (await build({ ...bundling, entryPoints: [MAIN] })).outputFiles[0].text);
