// Starts Pyodide from the site's own files, and installs numpy and the project's wheel.
import { downloadAll, fetchBytes, fetchFile, unpack } from "./downloads.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {Record<string, Promise<Response>>} Responses
 * @typedef {(progress: import("../js/solver/messages.js").Progress) => void} OnProgress
 *
 * @typedef {object} Manifest python.json, written by the build
 * @property {string} runtime the folder of Pyodide and its packs
 * @property {string} wheel
 * @property {import("pyodide").Lockfile} lock
 * @property {string[]} data the package's data files that the first move reads
 * @property {Record<string, number>} sizes of everything to download, by path
 *
 * @typedef {object} Python
 * @property {(request: string, data?: Uint8Array) => string} handle the bridge
 * @property {(name: string) => Promise<void>} fetchData adds a data file to the installed package
 * @property {() => number} memory the size of the WebAssembly heap in bytes, which never shrinks
 */

/**
 * @param {OnProgress} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython(onProgress) {
  /** @type {Manifest} */
  const manifest = await (await fetchFile("python.json", { cache: "no-cache" })).json();
  const { responses, finished } = downloadAll(manifest.sizes, (loaded, total) =>
    onProgress({ loaded, total, step: loaded < total ? "Downloading the solver" : "Starting the solver" }),
  );
  // Pyodide waits for ever when its download breaks, so failure is heard from `finished`.
  const [python] = await Promise.all([install(manifest, responses), finished]);
  return python;
}

/**
 * @param {Manifest} manifest
 * @param {Responses} responses
 * @returns {Promise<Python>}
 */
async function install(manifest, responses) {
  const [pyodide, packages] = await Promise.all([
    loadInterpreter(manifest, responses),
    unpack(responses[`${manifest.runtime}packages.pack`]),
  ]);
  const sitePackages = pyodide.pyimport("site").getsitepackages()[0];
  /** @param {string} path */
  const downloaded = async (path) => new Uint8Array(await (await responses[path]).arrayBuffer());
  /** @type {(name: string, content: Uint8Array) => void} */
  const addData = (name, content) => writeFile(pyodide, `${sitePackages}/tilewise/${name}`, content);

  for (const [name, content] of packages) writeFile(pyodide, `${sitePackages}/${name}`, content);
  writeFile(pyodide, `/tmp/${manifest.wheel}`, await downloaded(manifest.wheel));
  pyodide.pyimport("importlib").invalidate_caches();
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${manifest.wheel}`, { deps: false });
  for (const name of manifest.data) addData(name, await downloaded(`data/${name}`));
  return {
    handle: bridgeOf(pyodide),
    fetchData: async (name) => addData(name, await fetchBytes(`data/${name}`)),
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
  const stdlib = unpack(responses[`${runtime}stdlib.pack`]);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
    stdlib,
  ]).catch(() => Promise.reject(new Error("The download of Python did not finish. Check your connection.")));
  // Pyodide fetches these two files itself and has no option to be handed them. It can fetch nothing else.
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? responses[`${runtime}pyodide.asm.wasm`]
      : new Response((await stdlib)[0][1]);
  return loadPyodide({ indexURL, createPyodideModule, lockFileContents: lock, packageBaseUrl: indexURL });
}

/**
 * @param {Pyodide} pyodide
 * @returns {Python["handle"]}
 */
function bridgeOf(pyodide) {
  const { handle } = pyodide.pyimport("tilewise.bridge");
  const { bytes } = pyodide.pyimport("builtins");
  return (request, data) => {
    if (!data) return handle(request);
    const view = pyodide.toPy(data);
    const copy = bytes(view);
    view.destroy();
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
