// The service worker. The build puts FILES, the hash of every file of this version, on a line above this code.
// Files are stored under their hash, so versions share what did not change and can never be mixed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, can share the origin.
const CACHE = `tilewise:${scope}`;
const SHARED_CACHE = `tilewise-shared:${scope}`;
/** News rather than part of a version, so the network is tried first. */
const BOT_RECORD = "bot/record.json";

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${encodeURIComponent(FILES[path])}`, scope).href;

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

/** If one file fails, so does the installation. The next attempt finds the others already stored. */
async function storeAll() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = Object.keys(FILES).filter((path) => !stored.has(keyOf(path)));
  await Promise.all(lacking.map(async (path) => cache.put(keyOf(path), await download(path))));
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
  const stored = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  if (stored && path === BOT_RECORD) return fetch(request).catch(() => stored);
  return stored ?? fetch(request);
}

/**
 * Keep the picture or text that another app shared, for the page's import feature to take.
 * @param {Request} request
 */
async function receiveShare(request) {
  const form = await request.formData();
  const picture = form.getAll("picture").find((file) => file instanceof File && file.size > 0);
  const text = ["title", "text", "url"].flatMap((name) => form.get(name) || []).join("\n");
  const cache = await caches.open(SHARED_CACHE);
  await cache.put(`${scope}shared`, new Response(picture ?? text));
  return Response.redirect(`${scope}?shared=1`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([deleteOtherVersions(), worker.clients.claim()])),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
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
  const path = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (request.method === "POST" && path === "share-target") event.respondWith(receiveShare(request));
  if (request.method === "GET" && Object.hasOwn(FILES, path)) event.respondWith(serve(path, request));
});
