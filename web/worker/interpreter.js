// Loads Pyodide from the site's own files.
import { orExplain } from "./downloads.js";
import { KnownFailure } from "./failure.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {[string, Uint8Array][]} Files names and contents
 * @typedef {(settings: any) => Promise<any>} CreateModule Emscripten's factory
 * @typedef {(files: Promise<Files>, options?: (create: CreateModule) => object) => Promise<Pyodide>} Load
 */

/** The one folder that holds the standard library, numpy and Tilewise. */
export const MODULES = "/modules";

/**
 * Start to compile the interpreter.
 * @param {import("./manifest.js").Manifest} manifest
 * @param {Promise<Response>} wasm
 * @returns {Load} starts an interpreter that has `files` from its first moment
 */
export function compileInterpreter({ runtime, lock }, wasm) {
  const indexURL = new URL(runtime, location.href).href;
  const failure = compileAtOnce(wasm);
  const scripts = Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => orExplain(import(indexURL + name))),
  );
  scripts.catch(() => {}); // It may fail before anyone waits for it.
  // Pyodide fetches its WebAssembly and a zip of its library itself. It is handed both in other ways.
  globalThis.fetch = async () => new Response();
  return async (files, options) => {
    const [[{ loadPyodide }, { default: createPyodideModule }], contents] = await Promise.all([
      scripts,
      files,
    ]);
    const loading = loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      lockFileContents: lock,
      createPyodideModule,
      env: { PYTHONPATH: MODULES },
      fsInit: (/** @type {Pyodide["FS"]} */ FS) => writeFiles(FS, contents),
      ...options?.(createPyodideModule),
    });
    return Promise.race([failure, loading]);
  };
}

/** Add files to a running interpreter. @param {Pyodide} pyodide @param {Files} files */
export function addFiles(pyodide, files) {
  writeFiles(pyodide.FS, files);
  // Python remembers what each folder held. `importlib.invalidate_caches` would cost a large import.
  pyodide.pyimport("sys").path_importer_cache.clear();
}

/** @param {Pyodide["FS"]} FS @param {Files} files by their path in `MODULES` */
function writeFiles(FS, files) {
  const folders = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const folder of folders) FS.mkdirTree(`${MODULES}/${folder}`);
  for (const [name, content] of files) FS.writeFile(`${MODULES}/${name}`, content, { canOwn: true });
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
    const fail = ({ message }) => reject(new KnownFailure({ cause: "browser", detail: message }));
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
