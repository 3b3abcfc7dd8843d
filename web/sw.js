// The service worker. The build declares FILES and ON_DEMAND (see worker/files.d.ts) on a line above this code.
// Files are stored under their hash, so versions share what did not change and can never be mixed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, can share the origin.
const CACHE = `tilewise:${scope}`;
const SHARED_CACHE = `tilewise-shared:${scope}`;
/** News rather than parts of a version, so the network is tried first. */
const NEWS = ["bot/record.json", "data/wordlists/sealed.json"];
const NEWS_PATIENCE_MS = 3000;

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${encodeURIComponent(FILES[path])}`, scope).href;
/** @param {string} url */
const pathOf = (url) => url.slice(scope.length).split(/[?#]/)[0] || "index.html";

/**
 * Download a file and check its hash. The browser's cache usually has it, but may have an older one.
 * @param {string} path
 */
async function download(path) {
  const integrity = FILES[path];
  const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // Some hosts redirect index.html to its folder, and browsers refuse such a response as a page.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * Store the files that are not stored yet.
 * @param {string[]} paths
 */
async function store(paths) {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = paths.filter((path) => !stored.has(keyOf(path)));
  await Promise.all(lacking.map(async (path) => cache.put(keyOf(path), await download(path))));
}

/**
 * Store this version, with those files on demand that any version has stored.
 * If one file fails, so does the installation. The next attempt finds the others already stored.
 */
async function storeAll() {
  const used = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => pathOf(url)));
  await store(Object.keys(FILES).filter((path) => used.has(path) || !ON_DEMAND.includes(path)));
}

async function deleteOtherVersions() {
  // A still newer version may be storing its files right now.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(FILES).map(keyOf));
  const outdated = (await cache.keys()).filter(({ url }) => !current.has(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function serve(path, request) {
  if (ON_DEMAND.includes(path)) await store([path]).catch(() => {});
  const stored = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return stored ?? fetch(request);
}

/**
 * Fetch news and keep it. Without it, serve the copy that was stored last, which may be a waiting version's.
 * @param {string} path
 */
async function serveNews(path) {
  const cache = await caches.open(CACHE);
  const signal = AbortSignal.timeout(NEWS_PATIENCE_MS);
  const fresh = await fetch(path, { cache: "no-cache", signal }).catch(() => Response.error());
  // A network's sign-in page is no news.
  if (
    fresh.ok &&
    (await fresh
      .clone()
      .json()
      .catch(() => null))
  ) {
    await cache.put(keyOf(path), fresh.clone()).catch(() => {});
    return fresh;
  }
  return (await cache.matchAll(path, { ignoreSearch: true, ignoreVary: true })).at(-1) ?? fresh;
}

/**
 * Keep the file or text that another app shared, for the page to take.
 * @param {Request} request
 */
async function receiveShare(request) {
  const form = await request.formData();
  // A chat that is exported with its media comes as several files.
  const files = [...form.getAll("chat"), ...form.getAll("picture")];
  const file = files.find((each) => each instanceof File && each.size > 0);
  const text = ["title", "text", "url"].flatMap((name) => form.get(name) || []).join("\n");
  const cache = await caches.open(SHARED_CACHE);
  await cache.put(`${scope}shared`, new Response(file ?? text));
  return Response.redirect(`${scope}?shared=1`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([deleteOtherVersions(), worker.clients.claim()])),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  // The page may have fetched the file before this worker was in charge.
  if (ON_DEMAND.includes(event.data.keep)) event.waitUntil(store([event.data.keep]).catch(() => {}));
  // Another site on this origin may have emptied every cache.
  if (event.data === "store-all")
    event.waitUntil(
      storeAll().then(
        () => event.source?.postMessage("stored"),
        () => {},
      ),
    );
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const path = pathOf(request.url);
  if (request.method === "POST" && path === "share-target") event.respondWith(receiveShare(request));
  if (request.method !== "GET" || !Object.hasOwn(FILES, path)) return;
  event.respondWith(NEWS.includes(path) ? serveNews(path) : serve(path, request));
});
