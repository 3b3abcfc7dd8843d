// The page loads this module first and alone, so that Python starts while the other modules are on their way.

/**
 * Start a worker, and keep its events until someone listens.
 * @returns {{worker: Worker, listen: (listener: (event: Event) => void) => void}}
 */
function spawn() {
  const worker = new Worker(new URL("../../worker.js", import.meta.url), { type: "module" });
  /** @type {Event[]} */
  const backlog = [];
  /** @type {(event: Event) => unknown} */
  let deliver = (event) => backlog.push(event);
  worker.addEventListener("message", (event) => deliver(event));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    deliver(event);
  });
  /** @param {(event: Event) => void} listener It is never called before `listen` has returned. */
  const listen = (listener) =>
    queueMicrotask(() => {
      deliver = listener;
      for (const event of backlog) listener(event);
    });
  return { worker, listen };
}

let early = document.documentElement.hasAttribute("data-unsupported") ? null : spawn();

/** Return the worker that has a head start, or else a new one. */
export function takeWorker() {
  const taken = early ?? spawn();
  early = null;
  return taken;
}
