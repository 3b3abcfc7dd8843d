// Starts Pyodide from the site's own files, and installs numpy and the project's wheel.
import { bytesOf, downloadAll, fetchFile, orExplain, unpack } from "./downloads.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {Record<string, Promise<Response>>} Responses
 *
 * @typedef {object} Manifest python.json, written by the build
 * @property {string} runtime the folder of Pyodide and its packs
 * @property {string} wheel
 * @property {import("pyodide").Lockfile} lock
 * @property {string[]} data the package's data files that the first move reads
 * @property {Record<string, number>} early the sizes of the interpreter's downloads, by path
 * @property {Record<string, number>} late the same for the packages and their data
 *
 * @typedef {object} Python
 * @property {(request: string, data?: Uint8Array) => string} handle the bridge
 * @property {(name: string) => Promise<void>} fetchData adds a data file to the installed package
 * @property {() => number} memory the size of the WebAssembly heap in bytes, which never shrinks
 */

/**
 * @param {(progress: import("../js/solver/messages.js").Progress) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython(onProgress) {
  /** @type {Manifest} */
  const manifest = await orExplain((await fetchFile("python.json", { cache: "no-cache" })).json());
  const { responses, finished } = downloadAll(manifest.early, manifest.late, (loaded, total) =>
    onProgress({ loaded, total, step: loaded < total ? "Downloading the solver" : "Starting the solver" }),
  );
  // A broken download can surface in many ways, and `finished` gives the real cause.
  const [python] = await Promise.all([install(manifest, responses).finally(() => finished), finished]);
  return python;
}

/**
 * @param {Manifest} manifest
 * @param {Responses} responses
 * @returns {Promise<Python>}
 */
async function install(manifest, responses) {
  const [pyodide, packages, wheel] = await Promise.all([
    loadInterpreter(manifest, responses),
    unpack(responses[`${manifest.runtime}packages.pack`]),
    bytesOf(responses[manifest.wheel]),
  ]);
  const sitePackages = pyodide.pyimport("site").getsitepackages()[0];
  /** @type {(name: string, download: Promise<Response>) => Promise<void>} */
  const addData = async (name, download) =>
    writeFile(pyodide, `${sitePackages}/tilewise/${name}`, await bytesOf(download));

  for (const [name, content] of packages) writeFile(pyodide, `${sitePackages}/${name}`, content);
  writeFile(pyodide, `/tmp/${manifest.wheel}`, wheel);
  const handle = await withoutCollecting(pyodide, () => installWheel(pyodide, `emfs:/tmp/${manifest.wheel}`));
  for (const name of manifest.data) await addData(name, responses[`data/${name}`]);
  return {
    handle,
    fetchData: (name) => addData(name, fetchFile(`data/${name}`)),
    memory: () => /** @type {any} */ (pyodide)._module.HEAPU8.length,
  };
}

/**
 * @param {Manifest} manifest
 * @param {Responses} responses
 * @returns {Promise<Pyodide>}
 */
async function loadInterpreter({ runtime, lock }, responses) {
  const indexURL = new URL(runtime, location.href).href;
  const wasm = responses[`${runtime}pyodide.asm.wasm`];
  const failure = compileAtOnce(wasm);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    orExplain(import(`${indexURL}pyodide.mjs`)),
    orExplain(import(`${indexURL}pyodide.asm.mjs`)),
  ]);
  const stdlib = unpack(responses[`${runtime}stdlib.pack`]).then(([[, zip]]) => new Response(zip));
  // Pyodide fetches these two files itself and has no option to be handed them. It can fetch nothing else.
  globalThis.fetch = async (address) => (String(address).endsWith(".wasm") ? wasm : stdlib);
  const options = { indexURL, createPyodideModule, lockFileContents: lock, packageBaseUrl: indexURL };
  return Promise.race([failure, loadPyodide(options)]);
}

/**
 * Compile the interpreter while Pyodide's scripts load, and hand it over when they ask for it.
 * @param {Promise<Response>} wasm
 * @returns {Promise<never>} rejects on a failure, where Pyodide would log a warning and wait for ever
 */
function compileAtOnce(wasm) {
  const compiled = WebAssembly.compileStreaming(wasm);
  /** @type {Promise<never>} */
  const failure = new Promise((_resolve, reject) => {
    /** @param {Error} error */
    const fail = ({ message }) => reject(new Error(`This browser could not load Python: ${message}`));
    compiled.catch(fail);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(fail);
      return { module, instance: await instance };
    };
  });
  // If the scripts fail too, nobody waits for this.
  failure.catch(() => {});
  return failure;
}

/**
 * Imports make many objects that live for ever, and searching them for garbage would be wasted time.
 * @template T
 * @param {Pyodide} pyodide
 * @param {() => Promise<T>} work
 */
async function withoutCollecting(pyodide, work) {
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const result = await work();
  gc.freeze();
  gc.enable();
  return result;
}

/**
 * @param {Pyodide} pyodide
 * @param {string} address
 * @returns {Promise<Python["handle"]>}
 */
async function installWheel(pyodide, address) {
  pyodide.pyimport("importlib").invalidate_caches();
  await pyodide.pyimport("micropip").install.callKwargs(address, { deps: false });
  const { handle } = pyodide.pyimport("tilewise.bridge");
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

/**
 * @param {Pyodide} pyodide
 * @param {string} path
 * @param {Uint8Array} content
 */
function writeFile({ FS }, path, content) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content);
}
