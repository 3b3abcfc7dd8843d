// python.json, which tools/site/python.py writes: where the parts of the page's Python are.
import { fetchFile, orExplain } from "./downloads.js";

/**
 * @typedef {object} Manifest
 * @property {string} runtime the folder of Pyodide, its packs and the wheels
 * @property {string} package the pack of Tilewise's own code
 * @property {string} later the pack of its code that advice and hints do without
 * @property {Record<string, string>} wheels file names, by the module that each holds
 * @property {import("pyodide").Lockfile} lock
 * @property {string[]} data the package's data files that the first move reads
 * @property {Record<string, number>} early the sizes of the interpreter's downloads, by path
 * @property {Record<string, number>} late the same for the packages and their data
 * @property {{version: string, data: string[]}} snapshot its version, and the data files that do not change daily
 */

/** @returns {Promise<Manifest>} */
export const fetchManifest = async () =>
  orExplain((await fetchFile("python.json", { cache: "no-cache" })).json());

/** Whether the site has been deployed again since. @param {Manifest} manifest */
export const isOutdated = async (manifest) =>
  JSON.stringify(await fetchManifest().catch(() => manifest)) !== JSON.stringify(manifest);
