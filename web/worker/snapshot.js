// A snapshot of Python's memory, made on this device, lets a later visit skip the interpreter's start and the
// imports. This rests on private parts of Pyodide, so on any failure the caller starts in the ordinary way.
import { MODULES } from "./interpreter.js";
import { clearFreeMemory, withoutZeros, withZeros } from "./zeros.js";

/**
 * @typedef {import("./interpreter.js").Pyodide} Pyodide
 * @typedef {import("./interpreter.js").Load} Load
 * @typedef {import("./interpreter.js").Files} Files
 */

const CACHE = `tilewise-snapshot:${new URL(".", location.href)}`;
/** The player's games share the storage, and matter more. */
const ROOM_NEEDED = 100e6;

/**
 * Pyodide sets itself up by what the engine can do, so another browser version needs another snapshot. So does another
 * language: its name is put in memory before numpy's compiled code, whose addresses must not move.
 */
const keyOf = (/** @type {string} */ version) =>
  `snapshot?${new URLSearchParams({ version, engine: navigator.userAgent, language: navigator.language })}`;
const checksum = async (/** @type {Uint8Array<ArrayBuffer>} */ bytes) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
/** Python holds one plain object of JavaScript's, which JSON carries as it is. */
const unchanged = (/** @type {unknown} */ value) => value;

/**
 * Return the stored snapshot, still unread, or nothing where there is none or storage is blocked.
 * @param {string} version
 */
export const findSnapshot = async (version) =>
  globalThis.caches?.match(keyOf(version), { cacheName: CACHE }).catch(() => undefined);

export const discardSnapshot = () => globalThis.caches?.delete(CACHE).catch(() => {});

/** Whether a snapshot is lacking, and there is room for one. An outdated one goes. @param {string} version */
export async function wantsSnapshot(version) {
  if (await findSnapshot(version)) return false;
  await discardSnapshot();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= ROOM_NEEDED;
}

/** @type {(version: string, load: Load, files: Promise<Files>, warmUp: (pyodide: Pyodide) => void) => Promise<void>} */
export async function saveSnapshot(version, load, files, warmUp) {
  const contents = await files;
  /** @type {any} */
  const pyodide = await load(files, (create) => ({
    _makeSnapshot: true,
    createPyodideModule: withExtensions(create, contents),
  }));
  warmUp(pyodide);
  clearFreeMemory(pyodide._module);
  const whole = pyodide.makeMemorySnapshot({ serializer: unchanged });
  const unused = pyodide._module.HEAPU8.length - pyodide._module._sbrk(0);
  const bytes = withoutZeros(whole.subarray(0, whole.length - unused));
  const response = new Response(bytes, { headers: { checksum: await checksum(bytes) } });
  await (await caches.open(CACHE)).put(keyOf(version), response);
}

/** @type {(stored: Response, load: Load, files: Promise<Files>) => Promise<Pyodide | null>} */
export async function restoreSnapshot(stored, load, files) {
  try {
    const [bytes, contents] = await Promise.all([memoryIn(stored), files]);
    const pyodide = await load(files, (create) => ({
      _loadSnapshot: bytes,
      _snapshotDeserializer: unchanged,
      createPyodideModule: withExtensions(create, contents, bytes.length),
    }));
    // Or every visit would draw the same numbers.
    pyodide.pyimport("random").seed();
    return pyodide;
  } catch {
    await discardSnapshot();
    return null;
  }
}

/** @param {Response} stored */
async function memoryIn(stored) {
  const bytes = new Uint8Array(await stored.arrayBuffer());
  if ((await checksum(bytes)) !== stored.headers.get("checksum")) throw new Error("The snapshot is damaged.");
  return withZeros(bytes);
}

/**
 * Memory holds the addresses of numpy's compiled code. Loaded before Python starts, that code is at the same
 * addresses when saving and when restoring.
 * @param {import("./interpreter.js").CreateModule} create
 * @param {Files} files
 * @param {number} [heapSize] Pyodide does not make room for a large snapshot itself
 * @returns {import("./interpreter.js").CreateModule}
 */
function withExtensions(create, files, heapSize = 0) {
  return (settings) =>
    new Promise((resolve, reject) => {
      /** @this {any} */
      settings.onRuntimeInitialized = function () {
        try {
          for (const [name] of files.filter(([each]) => each.endsWith(".so")))
            this.loadDynamicLibrary(`${MODULES}/${name}`, { global: false, nodelete: true }, {});
          if (heapSize > this.HEAPU8.length) this.growMemory(heapSize);
        } catch (error) {
          reject(error);
        }
      };
      create(settings).then(resolve, reject);
    });
}
