// Modules that the first move does without. They are added when Python fails to import one.
import { bytesOf, fetchFile, unpack } from "./downloads.js";
import { addFiles, MODULES } from "./interpreter.js";

/**
 * @param {import("./interpreter.js").Pyodide} pyodide
 * @param {import("./manifest.js").Manifest} manifest
 * @returns {(module: string) => Promise<void> | null} adds a module, or gives null if the site has nothing more
 */
export function installer(pyodide, { runtime, later, wheels }) {
  const waiting = new Map(Object.entries(wheels));
  let hasLater = false;
  let hasExtras = false;

  async function addLater() {
    addFiles(pyodide, await unpack(fetchFile(later)));
    hasLater = true;
  }

  async function addExtras() {
    addFiles(pyodide, await unpack(fetchFile(`${runtime}extras.pack`)));
    // Python remembers the codecs that it did not find.
    pyodide.pyimport("encodings")._cache.clear();
    hasExtras = true;
  }

  /** @param {string} module @param {string} wheel */
  async function addWheel(module, wheel) {
    const [content] = await Promise.all([bytesOf(fetchFile(runtime + wheel)), hasExtras || addExtras()]);
    addFiles(pyodide, [[wheel, content]]);
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${MODULES}/${wheel}`, { deps: false });
    waiting.delete(module);
  }

  return (module) => {
    const wheel = waiting.get(module);
    if (wheel) return addWheel(module, wheel);
    if (module === "tilewise" && !hasLater) return addLater();
    return hasExtras ? null : addExtras();
  };
}
