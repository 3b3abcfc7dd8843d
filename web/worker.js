// Runs Python off the main thread. js/solver/client.js sends one bridge request at a time and gets one reply.
import { startPython } from "./worker/python.js";

/** @param {import("./js/solver/messages.js").FromWorker} message */
const post = (message) => postMessage(message);

/** @param {unknown} error */
const describe = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A reply that names a missing file is passed on once the file is in place, and the client then asks again.
 * @param {import("./worker/python.js").Python} python
 * @param {import("./js/solver/messages.js").ToWorker} message
 * @returns {Promise<string>}
 */
async function answer(python, { request, data }) {
  const reply = python.handle(request, data);
  const missing = /^\{"id":\d+,"missing":(".*")\}$/.exec(reply);
  try {
    if (missing) await python.fetchData(JSON.parse(missing[1]));
    return reply;
  } catch (error) {
    return JSON.stringify({ error: { code: "download", message: describe(error) } });
  }
}

/**
 * Python survives an exception of its own. After any other failure, such as a stack overflow, it cannot go on.
 * @param {unknown} error
 */
function report(error) {
  if (!(error instanceof Error && error.name === "PythonError")) return post({ crashed: describe(error) });
  console.error(error.message);
  const message = `The solver made a mistake: ${error.message.trim().split("\n").at(-1)}`;
  post({ reply: JSON.stringify({ error: { code: "internal", message } }) });
}

/** A worker that the browser ends sends no event, but it does let go of its locks. */
function holdLock() {
  const lock = `tilewise-worker-${Math.random()}`;
  const hold = () => new Promise(() => post({ lock }));
  // Locks are absent on plain HTTP and refused where storage is blocked. The client's time limit remains.
  navigator.locks?.request(lock, hold).catch(() => {});
}

holdLock();
startPython((progress) => post({ progress })).then(
  (python) => {
    addEventListener("message", ({ data }) =>
      answer(python, data).then((reply) => post({ reply, memory: python.memory() }), report),
    );
    post({ ready: true });
  },
  (error) => post({ failed: describe(error) }),
);
