// One life of the worker: from its start until it fails or dies.

import { takeWorker } from "./spawn.js";

/** A worker that should be speaking and is silent this long is taken for dead. */
const SILENCE_MS = 120_000;

/**
 * @typedef {object} Listeners
 * @property {(progress: import("./messages.js").Progress) => void} onProgress
 * @property {() => void} onReady
 * @property {(reply: string, memory?: number) => void} onReply
 * @property {() => void} onOutdated a deploy took away the files that it was loading; it has ended
 * @property {(message: string) => void} onEnd called once, and nothing is called after it
 */

/**
 * Start a worker.
 * @param {Listeners} listeners
 * @returns {(message: import("./messages.js").ToWorker) => void} sends a request; wait for its reply
 */
export function connect({ onProgress, onReady, onReply, onOutdated, onEnd }) {
  const { worker, listen } = takeWorker();
  let ended = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;

  /** @param {string} message @param {(message: string) => void} [tell] */
  function end(message, tell = onEnd) {
    if (ended) return;
    ended = true;
    clearTimeout(watchdog);
    worker.terminate();
    tell(message);
  }

  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => end("The solver stopped answering."), SILENCE_MS);
  }

  /** @param {import("./messages.js").FromWorker} message */
  function receive(message) {
    if ("lock" in message) {
      navigator.locks.request(message.lock, () => end("The browser stopped the solver.")).catch(() => {});
    } else if ("progress" in message) {
      expectNews();
      onProgress(message.progress);
    } else if ("outdated" in message) {
      end("", onOutdated);
    } else if ("failed" in message) {
      end(message.failed);
    } else if ("crashed" in message) {
      end(`The solver crashed: ${message.crashed}`);
    } else {
      clearTimeout(watchdog);
      if ("ready" in message) onReady();
      else onReply(message.reply, message.memory);
    }
  }

  listen((event) => {
    if (ended) return;
    if (event instanceof MessageEvent) receive(event.data);
    else if (event instanceof ErrorEvent && event.message) end(`The solver crashed: ${event.message}`);
    else end("The solver did not load. Check your connection.");
  });
  expectNews();
  return (message) => {
    expectNews();
    worker.postMessage(message);
  };
}
