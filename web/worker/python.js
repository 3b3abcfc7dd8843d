// Starts Python with numpy and Tilewise: from a snapshot if this device has one, and else in the ordinary way.
import { bytesOf, downloadAll, fetchFile, unpack } from "./downloads.js";
import { installer } from "./extras.js";
import { addFiles, compileInterpreter } from "./interpreter.js";
import { findSnapshot, restoreSnapshot, saveSnapshot, wantsSnapshot } from "./snapshot.js";

/**
 * @typedef {import("./interpreter.js").Pyodide} Pyodide
 * @typedef {import("./manifest.js").Manifest} Manifest
 * @typedef {(path: string) => Promise<Response>} Download
 *
 * @typedef {object} Python
 * @property {boolean} restored whether it started from a snapshot
 * @property {(request: string, data?: Uint8Array) => string} handle the bridge
 * @property {(name: string) => Promise<void>} fetchData adds a data file to the package
 * @property {ReturnType<typeof installer>} install adds a module
 * @property {() => number} memory the size of the WebAssembly heap in bytes, which never shrinks
 */

/**
 * @param {Manifest} manifest
 * @param {(progress: import("../js/solver/messages.js").Progress) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython(manifest, onProgress) {
  const { pyodide, restored } = (await restore(manifest)) ?? (await downloadAndStart(manifest, onProgress));
  return {
    restored,
    handle: importBridge(pyodide),
    fetchData: async (name) => addFiles(pyodide, await dataFiles([name], fetchFile)),
    install: installer(pyodide, manifest),
    memory: () => /** @type {any} */ (pyodide)._module.HEAPU8.length,
  };
}

/**
 * Save a snapshot, unless there is one. Its Python never has the history, nor a request of the player's.
 * @param {Manifest} manifest
 */
export async function prepareSnapshot(manifest) {
  const { version, data } = manifest.snapshot;
  if (!(await wantsSnapshot(version))) return;
  const { load, everything } = partsOf(manifest, data, fetchFile);
  await saveSnapshot(version, load, everything, (pyodide) => {
    pyodide.runPython("from tilewise.bridge.warm_up import warm_up; warm_up()");
    importBridge(pyodide);
  });
}

/**
 * A device that has a snapshot has stored the site too, so there is no download to count or to pace.
 * @param {Manifest} manifest
 */
async function restore(manifest) {
  const stored = await findSnapshot(manifest.snapshot.version);
  if (!stored) return null;
  const { load, everything } = partsOf(manifest, manifest.data, fetchFile);
  const pyodide = await restoreSnapshot(stored, load, everything);
  return pyodide && { pyodide, restored: true };
}

/**
 * @param {Manifest} manifest
 * @param {(progress: import("../js/solver/messages.js").Progress) => void} onProgress
 */
async function downloadAndStart(manifest, onProgress) {
  const { responses, finished } = downloadAll(manifest.early, manifest.late, (loaded, total) =>
    onProgress({ loaded, total }),
  );
  // A broken download can surface in many ways, and `finished` gives the real cause.
  const starting = start(manifest, (path) => responses[path]).finally(() => finished);
  return (await Promise.all([starting, finished]))[0];
}

/** @param {Manifest} manifest @param {Download} download */
async function start(manifest, download) {
  const { load, stdlib, packages, everything } = partsOf(manifest, manifest.data, download);
  everything.catch(() => {}); // A failure shows where its parts are awaited.
  // The interpreter starts while its packages are on their way.
  const pyodide = await load(stdlib);
  addFiles(pyodide, await packages);
  return { pyodide, restored: false };
}

/** @param {Manifest} manifest @param {string[]} data @param {Download} download */
function partsOf(manifest, data, download) {
  const load = compileInterpreter(manifest, download(`${manifest.runtime}pyodide.asm.wasm`));
  const stdlib = unpack(download(`${manifest.runtime}stdlib.pack`));
  const packs = [`${manifest.runtime}numpy.pack`, manifest.package].map((path) => unpack(download(path)));
  const packages = joined([...packs, dataFiles(data, download)]);
  return { load, stdlib, packages, everything: joined([stdlib, packages]) };
}

/** @param {Promise<import("./interpreter.js").Files>[]} parts */
const joined = async (parts) => (await Promise.all(parts)).flat();

/**
 * @param {string[]} names
 * @param {Download} download
 * @returns {Promise<import("./interpreter.js").Files>}
 */
const dataFiles = (names, download) =>
  Promise.all(names.map(async (name) => [`tilewise/${name}`, await bytesOf(download(`data/${name}`))]));

/**
 * @param {Pyodide} pyodide
 * @returns {Python["handle"]}
 */
function importBridge(pyodide) {
  // Imports make many objects that live for ever, and searching them for garbage would be wasted time.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const { handle } = pyodide.pyimport("importlib").import_module("tilewise.bridge");
  gc.freeze();
  gc.enable();
  const toBytes = pyodide.pyimport("operator").methodcaller("to_bytes");
  return (request, data) => {
    if (!data) return handle(request);
    const copy = toBytes(data);
    try {
      return handle(request, copy);
    } finally {
      copy.destroy();
    }
  };
}
