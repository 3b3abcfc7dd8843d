// The worker's downloads: counted for the progress bar, and with each failure's cause.

import { KnownFailure } from "./failure.js";

const fetchFromNetwork = fetch.bind(globalThis);
const REPORT_EVERY_MS = 100;
/** The later files start when this share of the earlier ones is in, so that the link never idles. */
const OVERLAP = 0.85;

/**
 * Wait for a part of a download. Browsers describe its failure in unhelpful ways of their own.
 * @template T
 * @param {Promise<T>} step
 * @returns {Promise<T>}
 */
export async function orExplain(step) {
  try {
    return await step;
  } catch {
    throw new KnownFailure({ cause: "connection" });
  }
}

/**
 * @param {string} path relative to the site
 * @param {RequestInit} [options]
 */
export async function fetchFile(path, options) {
  const response = await orExplain(fetchFromNetwork(path, options));
  if (!response.ok) throw new KnownFailure({ cause: "site", path, status: response.status });
  return response;
}

/** @param {Response | Promise<Response>} download */
export async function bytesOf(download) {
  return new Uint8Array(await orExplain((await download).arrayBuffer()));
}

/**
 * Download files in two waves, so that the interpreter can start while its packages are on their way.
 * @param {Record<string, number>} early sizes in bytes, by path
 * @param {Record<string, number>} late
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {{responses: Record<string, Promise<Response>>, finished: Promise<unknown>}}
 */
export function downloadAll(early, late, onProgress) {
  const count = counter(sizeOf(early) + sizeOf(late), onProgress);
  let startLate = () => {};
  const lateWave = new Promise((resolve) => {
    startLate = () => resolve(null);
  });
  const responses = Object.fromEntries([
    ...Object.keys(early).map((path) => [path, fetchFile(path)]),
    ...Object.keys(late).map((path) => [path, lateWave.then(() => fetchFile(path))]),
  ]);
  /** @param {number} bytes */
  const onChunk = (bytes) => count(bytes) >= OVERLAP * sizeOf(early) && startLate();
  // Counting a copy leaves the browser its own response, which it compiles as it arrives and caches compiled.
  /** @param {Record<string, number>} sizes */
  const watch = (sizes) =>
    Promise.all(Object.keys(sizes).map(async (path) => drain((await responses[path]).clone(), onChunk)));
  return { responses, finished: Promise.all([watch(early).then(startLate), watch(late)]) };
}

/** @param {Record<string, number>} sizes */
const sizeOf = (sizes) => Object.values(sizes).reduce((sum, size) => sum + size, 0);

/**
 * @param {number} total
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {(bytes: number) => number} adds to the count, and returns it
 */
function counter(total, onProgress) {
  let [loaded, reportedAt] = [0, -Infinity];
  return (bytes) => {
    loaded = Math.min(loaded + bytes, total);
    if (loaded === total || performance.now() >= reportedAt + REPORT_EVERY_MS) {
      reportedAt = performance.now();
      onProgress(loaded, total);
    }
    return loaded;
  };
}

/**
 * @param {Response} response
 * @param {(bytes: number) => unknown} onChunk
 */
async function drain(response, onChunk) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const read = () => orExplain(reader.read());
  for (let chunk = await read(); !chunk.done; chunk = await read()) onChunk(chunk.value.length);
}

/**
 * Read a pack, which tools/site/archives.py writes: a JSON line of names and sizes, then the contents.
 * @param {Promise<Response>} download
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
export async function unpack(download) {
  const bytes = await bytesOf(
    new Response((await download).body?.pipeThrough(new DecompressionStream("gzip"))),
  );
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}
