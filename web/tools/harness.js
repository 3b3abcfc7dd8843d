// The page side of `Bridge` in tools/browser.py: the real client and worker, with a stopwatch.

/** @type {import("../js/solver/client.js").SolverClient} */
let solver;
let longestSlice = 0;

/** Times every exchange with the worker, since the client does not report slices that bring nothing new. */
class TimedWorker extends Worker {
  /** @param {unknown} message */
  postMessage(message) {
    const sentAt = performance.now();
    const note = () => {
      longestSlice = Math.max(longestSlice, performance.now() - sentAt);
    };
    this.addEventListener("message", note, { once: true, capture: true });
    super.postMessage(message);
  }
}

async function start() {
  globalThis.Worker = TimedWorker;
  /** @type {typeof import("../js/solver/client.js")} */
  const { createSolver } = await import(new URL("js/solver/client.js", location.href).href);
  await new Promise((resolve, reject) => {
    solver = createSolver({
      onState: ({ phase, message }) => {
        if (phase === "ready") resolve(null);
        if (phase === "failed") reject(new Error(message));
      },
    });
  });
  Object.assign(globalThis, { solver });
}

/**
 * @param {{command: string}} request
 * @param {Uint8Array} [data]
 */
async function ask({ command, ...fields }, data) {
  /** @type {[number, unknown][]} */
  const slices = [];
  const askedAt = performance.now();
  longestSlice = 0;
  const outcome = await solver
    .ask(command, fields, { data, onSlice: (result) => slices.push([performance.now() - askedAt, result]) })
    .then(
      (result) => ({ result, error: null }),
      ({ code, message, details }) => ({ result: null, error: { code, message, ...details } }),
    );
  const ms = performance.now() - askedAt;
  return { ...outcome, ms, slices, longest_slice_ms: longestSlice, memory: solver.memory };
}

/**
 * @param {string} requests JSON
 * @param {string | null} base64
 */
async function askAll(requests, base64) {
  const data = base64 ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : undefined;
  const replies = [];
  for (const request of JSON.parse(requests)) replies.push(await ask(request, data));
  return JSON.stringify(replies);
}

Object.assign(globalThis, { harness: { start, askAll } });
