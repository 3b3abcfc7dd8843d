// The page's side of the bridge. Jobs wait here and take turns, a slice at a time, so Python never has a backlog.
import { keepFile } from "../offline.js";
import { connect } from "./connection.js";

/**
 * @typedef {object} SolverState
 * @property {"loading" | "ready" | "failed"} phase
 * @property {number} loaded bytes after decompression: show `loaded / total`, not megabytes
 * @property {number} total 0 until it is known
 * @property {string} message why it failed
 *
 * @typedef {object} AskOptions
 * @property {AbortSignal} [signal]
 * @property {(result: any) => void} [onSlice] hears each early result
 * @property {ArrayBuffer | ArrayBufferView} [data] copied, so that the job can be repeated
 *
 * @typedef {object} Job
 * @property {number} id
 * @property {import("./messages.js").ToWorker} first the message that starts it
 * @property {boolean} open whether Python holds unfinished work for it
 * @property {boolean} forgotten whether Python forgot it, as it does its oldest job when too many are open
 * @property {number} crashes how many workers died while running it
 * @property {AskOptions} options
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 *
 * @typedef {import("./messages.js").Failure} Failure
 * @typedef {Pick<Solver, "ask" | "retry" | "memory">} SolverClient
 */

/** A job that has been running when this many workers died is taken for the cause. */
const MAX_CRASHES = 2;
/** Workers that die this many times in a row, without finishing a job, are not replaced until `retry`. */
const MAX_DEATHS = 4;

/** A refusal or a failure. `details` holds the other fields of the bridge's error. */
class SolverError extends Error {
  /** @param {{code: string, message: string, [detail: string]: any}} error */
  constructor({ code, message, ...details }) {
    super(message);
    this.name = "SolverError";
    this.code = code;
    this.details = details;
  }
}

/**
 * Start Python in a worker.
 * @param {object} [options]
 * @param {(state: SolverState) => void} [options.onState]
 * @param {(reply: any) => any} [options.worded] Puts a reply's messages into words. Without it, they come in English.
 * @param {(failure: Failure) => string} [options.explain] Puts the worker's own failures into words.
 * @returns {SolverClient}
 */
export function createSolver({ onState = () => {}, worded, explain = JSON.stringify } = {}) {
  return new Solver(onState, explain, worded);
}

class Solver {
  /** The size of Python's heap in bytes, at its last reply. */
  memory = 0;
  /** @type {SolverState} */
  #state = { phase: "loading", loaded: 0, total: 0, message: "" };
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {ReturnType<typeof connect> | undefined} */
  #send;
  #lastId = 0;
  #deaths = 0;
  #onState;
  #explain;
  #worded;

  /**
   * @param {(state: SolverState) => void} onState
   * @param {(failure: Failure) => string} explain
   * @param {(reply: any) => any} [worded]
   */
  constructor(onState, explain, worded) {
    this.#explain = explain;
    this.#onState = onState;
    this.#worded = worded;
    // js/supported.js has already told the player, and Python would be downloaded for nothing.
    if (document.documentElement.hasAttribute("data-unsupported")) return;
    // Later, so that `onState` can already use the solver.
    queueMicrotask(() => this.#start());
  }

  /**
   * Run a bridge command. It waits while Python is loading or has failed to load.
   * @type {(command: string, args?: object, options?: AskOptions) => Promise<any>}
   */
  ask = (command, args = {}, options = {}) => {
    const { signal, data } = options;
    let abort = () => {};
    return new Promise((resolve, reject) => {
      abort = () => reject(new DOMException("The request was cancelled.", "AbortError"));
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      const id = ++this.#lastId;
      const first = { request: this.#requestOf({ ...args, id, command }), data: data && bytesOf(data) };
      this.#waiting.push({ id, first, open: false, forgotten: false, crashes: 0, options, resolve, reject });
      this.#advance();
    }).finally(() => signal?.removeEventListener("abort", abort));
  };

  /** Load again after a failure. */
  retry = () => {
    this.#deaths = 0;
    if (this.#state.phase === "failed") this.#start();
  };

  /** @param {object} fields */
  #requestOf(fields) {
    return JSON.stringify({ ...fields, in_parts: Boolean(this.#worded) });
  }

  #start() {
    this.#update({ phase: "loading", loaded: 0, total: 0, message: "" });
    this.#send = connect({
      onProgress: (progress) => this.#update(progress),
      onReady: () => this.#update({ phase: "ready" }),
      onReply: (reply, memory) => this.#receive(reply, memory),
      onOutdated: () => this.#start(),
      onEnd: (failure) => this.#recover(this.#explain(failure)),
    });
  }

  /** @param {Partial<SolverState>} change */
  #update(change) {
    this.#state = { ...this.#state, ...change };
    this.#advance();
    this.#onState(this.#state);
  }

  #advance() {
    this.#waiting = this.#waiting.filter((job) => job.open || !job.options.signal?.aborted);
    if (this.#running || this.#state.phase !== "ready") return;
    // Started again at once, forgotten jobs would only push each other out for ever.
    const turn = this.#waiting.findIndex((job) => job.open || !job.forgotten);
    const [job] = this.#waiting.splice(Math.max(turn, 0), 1);
    if (!job) return;
    this.#running = job;
    const command = job.options.signal?.aborted ? "drop" : "next";
    this.#send?.(job.open ? { request: this.#requestOf({ id: job.id, command }) } : job.first);
  }

  /**
   * @param {string} reply
   * @param {number} [memory]
   */
  #receive(reply, memory = this.memory) {
    const job = /** @type {Job} */ (this.#running);
    const { result, done, error, missing } = this.#worded?.(JSON.parse(reply)) ?? JSON.parse(reply);
    this.#running = undefined;
    this.memory = memory;
    job.forgotten = error?.code === "unknown_job";
    job.open = done === false;
    if (job.open || job.forgotten || missing) this.#waiting.push(job);
    else if (error?.failure) job.reject(new SolverError({ ...error, message: this.#explain(error.failure) }));
    else if (error) job.reject(new SolverError(error));
    else job.resolve(result);
    if (missing) keepFile(`data/${missing}`);
    if (done) this.#deaths = 0;
    this.#advance();
    if (job.open && result !== null && !job.options.signal?.aborted) job.options.onSlice?.(result);
  }

  /**
   * Each request carries its whole position, so a new worker can start every job again.
   * @param {string} message
   */
  #recover(message) {
    const job = this.#running;
    this.#running = undefined;
    if (job && ++job.crashes < MAX_CRASHES) this.#waiting.unshift(job);
    else job?.reject(new SolverError({ code: "crashed", message }));
    for (const waiting of this.#waiting) waiting.open = false;
    if (this.#state.phase === "ready" && ++this.#deaths < MAX_DEATHS) this.#start();
    else this.#update({ phase: "failed", message });
  }
}

/** @param {ArrayBuffer | ArrayBufferView} data */
function bytesOf(data) {
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}
