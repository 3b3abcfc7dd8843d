// Runs Python off the main thread. js/solver/client.js sends one bridge request at a time and gets one reply.
// Under the name "snapshot" it only saves a snapshot of Python's memory, for later visits to start from.
import { describe, failureOf } from "./worker/failure.js";
import { fetchManifest, isOutdated } from "./worker/manifest.js";
import { prepareSnapshot, startPython } from "./worker/python.js";
import { discardSnapshot } from "./worker/snapshot.js";

/** @param {import("./js/solver/messages.js").FromWorker} message */
const post = (message) => postMessage(message);

/**
 * Run a request. If Python lacks a file or a module, the reply is passed on once that is in place, and the client
 * then asks again.
 * @param {import("./worker/python.js").Python} python
 * @param {import("./js/solver/messages.js").ToWorker} message
 * @returns {Promise<string>}
 */
async function answer(python, { request, data }) {
  try {
    const reply = python.handle(request, data);
    const missing = /^\{"id":\d+,"missing":(".*")\}$/.exec(reply);
    return missing ? after(python.fetchData(JSON.parse(missing[1])), reply) : reply;
  } catch (error) {
    const missing = /ModuleNotFoundError: No module named '(\w+)/.exec(describe(error))?.[1];
    const installing = missing && python.install(missing);
    if (!installing) throw error;
    return after(installing, JSON.stringify({ missing }));
  }
}

/** @param {Promise<void>} download @param {string} reply */
const after = (download, reply) =>
  download.then(
    () => reply,
    (error) => JSON.stringify({ error: { code: "download", failure: failureOf(error) } }),
  );

/**
 * Python survives an exception of its own. After any other failure, such as a stack overflow, it cannot go on.
 * @param {unknown} error
 */
async function report(error) {
  if (!(error instanceof Error && error.name === "PythonError")) {
    await discardSnapshot(); // In case that it was the cause.
    return post({ crashed: describe(error) });
  }
  console.error(error.message);
  const failure = { cause: "mistake", detail: error.message.trim().split("\n").at(-1) };
  post({ reply: JSON.stringify({ error: { code: "internal", failure } }) });
}

/** A worker that the browser ends sends no event, but it does let go of its locks. */
function holdLock() {
  const lock = `tilewise-worker-${Math.random()}`;
  const hold = () => new Promise(() => post({ lock }));
  // Locks are absent on plain HTTP and refused where storage is blocked. The client's time limit remains.
  navigator.locks?.request(lock, hold).catch(() => {});
}

async function serve() {
  const manifest = await fetchManifest();
  try {
    const python = await startPython(manifest, (progress) => post({ progress }));
    addEventListener("message", ({ data }) =>
      answer(python, data).then((reply) => post({ reply, memory: python.memory() }), report),
    );
    post({ ready: true, restored: python.restored });
  } catch (error) {
    if (!(await isOutdated(manifest))) throw error;
    post({ outdated: true });
  }
}

/** @param {unknown} error */
const fail = (error) => post({ failed: failureOf(error) });

if (self.name === "snapshot") {
  fetchManifest()
    .then(prepareSnapshot)
    .then(() => post({ ready: true }), fail);
} else {
  holdLock();
  serve().catch(fail);
}
