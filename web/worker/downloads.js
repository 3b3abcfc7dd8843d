// The worker's downloads: counted for the progress bar, and with failures put in a player's words.

const fetchFromNetwork = fetch.bind(globalThis);
const REPORT_EVERY_MS = 100;

/** @param {string} path */
const broken = (path) =>
  new Error(`The download of ${path.split("/").at(-1)} did not finish. Check your connection.`);

/**
 * @param {string} path relative to the site
 * @param {RequestInit} [options]
 */
export async function fetchFile(path, options) {
  const response = await fetchFromNetwork(path, options).catch(() => Promise.reject(broken(path)));
  if (!response.ok) throw new Error(`The site could not send ${path} (HTTP ${response.status}).`);
  return response;
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function fetchBytes(path, options) {
  const response = await fetchFile(path, options);
  return new Uint8Array(await response.arrayBuffer().catch(() => Promise.reject(broken(path))));
}

/**
 * Start all downloads at once.
 * @param {Record<string, number>} sizes in bytes, by path
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {{responses: Record<string, Promise<Response>>, finished: Promise<unknown>}}
 */
export function downloadAll(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [loaded, reportedAt] = [0, -Infinity];
  /** @param {number} bytes */
  const count = (bytes) => {
    loaded = Math.min(loaded + bytes, total);
    if (loaded < total && performance.now() < reportedAt + REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    onProgress(loaded, total);
  };
  const paths = Object.keys(sizes);
  const responses = Object.fromEntries(paths.map((path) => [path, fetchFile(path)]));
  // Counting a copy leaves the browser its own response, which it compiles as it arrives and caches compiled.
  const counted = paths.map((path) =>
    responses[path].then((response) => drain(response.clone(), path, count)),
  );
  return { responses, finished: Promise.all(counted) };
}

/**
 * @param {Response} response
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function drain(response, path, count) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const read = () => reader.read().catch(() => Promise.reject(broken(path)));
  for (let chunk = await read(); !chunk.done; chunk = await read()) count(chunk.value.length);
}

/**
 * Read a pack, which tools/site/archives.py writes: a JSON line of names and sizes, then the contents.
 * @param {Promise<Response>} download
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
export async function unpack(download) {
  const { body, url } = await download;
  const stream = body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(
    await new Response(stream).arrayBuffer().catch(() => Promise.reject(broken(url))),
  );
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}
