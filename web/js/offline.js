// The page's side of the service worker (sw.js): working offline, and new versions.

const SITE = new URL("../", import.meta.url).href;
const SNAPSHOT_PATIENCE_MS = 20_000;
const HEAD_START_MS = 1000;
const LOOK_FOR_UPDATE_MS = 60 * 60 * 1000;

/**
 * Store the whole site for use without a network. Where the browser will not, the page just needs the network.
 * @param {object} [listeners]
 * @param {() => void} [listeners.onReady] every feature now works offline
 * @param {(apply: () => void) => void} [listeners.onUpdate] a new version is stored; `apply` reloads into it
 */
export async function keepOffline({ onReady = () => {}, onUpdate = () => {} } = {}) {
  // The download must not slow down the advice for the player's first move.
  await new Promise((done) => setTimeout(done, HEAD_START_MS));
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register(`${SITE}sw.js`);
    offerUpdates(registration, onUpdate);
    lookForUpdatesOnReturn(registration);
    serviceWorker.onmessage = ({ data }) => data === "stored" && saveSnapshot().then(onReady);
    (await serviceWorker.ready).active?.postMessage("store-all");
  } catch {
    // Plain HTTP, a private window or blocked storage.
  }
}

/**
 * Store a file that only some players need, now that this one has.
 * @param {string} path
 */
export function keepFile(path) {
  try {
    navigator.serviceWorker.ready.then(({ active }) => active?.postMessage({ keep: path }));
  } catch {
    // As in `keepOffline`.
  }
}

/** Prepare a quick start for later visits, in a worker of its own so that no move waits for it. */
function saveSnapshot() {
  const worker = new Worker(`${SITE}worker.js`, { type: "module", name: "snapshot" });
  return new Promise((done) => {
    worker.onmessage = worker.onerror = () => done(worker.terminate());
    // A slow device may take longer. It goes on, and the page already works offline.
    setTimeout(done, SNAPSHOT_PATIENCE_MS);
  });
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {(apply: () => void) => void} onUpdate
 */
function offerUpdates(registration, onUpdate) {
  // When another tab has applied the update, no version is waiting and a reload is all that is left to do.
  const apply = () => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
    waiting.postMessage("take-over");
  };
  const offer = () => registration.waiting && registration.active && onUpdate(apply);
  const watch = () => registration.installing?.addEventListener("statechange", offer, { once: true });
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

/**
 * Browsers look for a new version when a page loads, and an installed app can stay open for weeks.
 * @param {ServiceWorkerRegistration} registration
 */
function lookForUpdatesOnReturn(registration) {
  let lookedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() < lookedAt + LOOK_FOR_UPDATE_MS) return;
    lookedAt = Date.now();
    registration.update().catch(() => {});
  });
}
