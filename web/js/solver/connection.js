// One life of the worker: from its start until it fails or dies.

import { takeWorker } from "./spawn.js";

/** @typedef {import("./messages.js").Failure} Failure */

/** A worker that should be speaking and is silent this long is taken for dead. */
const SILENCE_MS = 120_000;

/**
 * @typedef {object} Listeners
 * @property {(progress: import("./messages.js").Progress) => void} onProgress
 * @property {() => void} onReady
 * @property {(reply: string, memory?: number) => void} onReply
 * @property {() => void} onOutdated a deploy took away the files that it was loading; it has ended
 * @property {(failure: Failure) => void} onEnd called once, and nothing is called after it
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

  /** @param {Failure} [failure] Without one, the worker is only out of date. */
  function end(failure) {
    if (ended) return;
    ended = true;
    clearTimeout(watchdog);
    worker.terminate();
    if (failure) onEnd(failure);
    else onOutdated();
  }

  /** @param {string} detail */
  const crash = (detail) => end({ cause: "crashed", detail });

  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => end({ cause: "silent" }), SILENCE_MS);
  }

  /** @param {import("./messages.js").FromWorker} message */
  function receive(message) {
    if ("lock" in message) {
      navigator.locks.request(message.lock, () => end({ cause: "stopped" })).catch(() => {});
    } else if ("progress" in message) {
      expectNews();
      onProgress(message.progress);
    } else if ("outdated" in message) {
      end();
    } else if ("failed" in message) {
      end(message.failed);
    } else if ("crashed" in message) {
      crash(message.crashed);
    } else {
      clearTimeout(watchdog);
      if ("ready" in message) onReady();
      else onReply(message.reply, message.memory);
    }
  }

  listen((event) => {
    if (ended) return;
    if (event instanceof MessageEvent) receive(event.data);
    else if (event instanceof ErrorEvent && event.message) crash(event.message);
    else end({ cause: "unloaded" });
  });
  expectNews();
  return (message) => {
    expectNews();
    worker.postMessage(message);
  };
}
